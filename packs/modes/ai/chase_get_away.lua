-- Get away: leaves a turning fight that neither can win, to come back with room to aim.

local mind = require("mind")
local ships = require("ships")
local steer = require("steer")
local vector = require("vector")

---@type Submode
return function(job, bearing)
  if bearing.first then
    job.way_out = vector.add_scaled(ships.own.nose, bearing.line, -0.7 / bearing.range)
  elseif bearing.range > 4 * steer.turn_radius + 200 or bearing.elapsed > 3 + steer.half_turn_s then
    job.pressed_at = mind.time
    return "attack", "it has room again"
  end
  steer.fly_along(job.way_out, steer.DASH)
end
