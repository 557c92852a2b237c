-- Avoid: breaks off a collision course, and holds the new one until it is past.

local mind = require("mind")
local steer = require("steer")

local HOLD_S = 0.7

---@type Submode
return function(job)
  if mind.time - job.avoided_at > HOLD_S then
    return "attack", "the way is clear"
  end
  steer.fly_along(job.way_out)
end
