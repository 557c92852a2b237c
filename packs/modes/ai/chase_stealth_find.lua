-- Stealth find: flies to where a lost target would be, had it held its course.

local steer = require("steer")

---@type Submode
return function(job, bearing)
  if job.target.in_view then
    return "attack", job.target.name .. " is in sight"
  elseif bearing.range < steer.turn_radius + 100 and bearing.elapsed > 0.5 * steer.half_turn_s then
    return "stealth_sweep", job.target.name .. " is not where it should be"
  end
  steer.aim_at(bearing.pos, nil, steer.top_speed)
  steer.show_path({ bearing.pos })
end
