-- Stealth find: flies to where a lost target would be, had it held its course.

local steer = require("steer")

--- It has arrived within a turn radius and this much, but not before this share of a half turn.
local ARRIVED_M, LEAST_SHARE = 100, 0.5

---@type Submode
return function(job, bearing)
  if job.target.in_view then
    return "attack", job.target.name .. " is in sight"
  elseif
    bearing.range < steer.turn_radius + ARRIVED_M and bearing.elapsed > LEAST_SHARE * steer.half_turn_s
  then
    return "stealth_sweep", job.target.name .. " is not where it should be"
  end
  steer.aim_at(bearing.pos, nil, steer.top_speed)
  steer.show_path({ bearing.pos })
end
