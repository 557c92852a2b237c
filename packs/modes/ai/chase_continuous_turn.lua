-- Continuous turn: the hardest turn that it can hold, one way, until the target is ahead again.

local mind = require("mind")
local ships = require("ships")
local steer = require("steer")
local vector = require("vector")

--- It is done with the target this near the nose, or after so many half turns.
local AHEAD_RAD, MOST_HALF_TURNS = 0.9, 1.3

---@type Submode
return function(job, bearing)
  local own = ships.own
  if bearing.first then
    local up = vector.up(own.pos)
    job.axis = vector.dot(vector.cross(own.nose, bearing.line), up) > 0 and up or vector.scale(up, -1)
  elseif bearing.off_nose < AHEAD_RAD then
    return "attack", job.target.name .. " is ahead again"
  elseif bearing.elapsed > MOST_HALF_TURNS * steer.half_turn_s then
    job.turned_at = mind.time
    return "attack", "the turn gained nothing"
  end
  steer.fly_along(vector.cross(job.axis, own.nose), steer.hovers and steer.cruise_speed or steer.DASH)
end
