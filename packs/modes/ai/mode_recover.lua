-- The frame's sixth step: after running into a big ship, flies straight out from its hull.

local mind = require("mind")
local steer = require("steer")

--- It backs off at this share of its cruise.
local BACKING_SHARE = 0.6

---@type Mode
return {
  name = "recover",
  busy = true,
  check = function()
    return "only a collision can cause it"
  end,
  think = function(job)
    if mind.time - job.since > steer.half_turn_s + 1 then
      return mind.done("clear of the hull")
    end
    job.close_to = true
    steer.fly_along(job.away, BACKING_SHARE * steer.cruise_speed)
  end,
}
