-- Super attack: presses the attack for a while, whatever is shooting at it.

local pursue = require("pursuit")
local steer = require("steer")

--- It presses for this long, and a quarter turn more.
local PRESS_S = 3

---@type Submode
return function(job, bearing)
  if bearing.elapsed > PRESS_S + steer.half_turn_s / 2 then
    return "attack", "time to look round again"
  end
  return pursue(job, bearing)
end
