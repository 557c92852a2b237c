-- Get away: leaves a turning fight that neither can win, to come back with room to aim.

local mind = require("mind")
local ships = require("ships")
local steer = require("steer")
local vector = require("vector")

--- How much it turns from the target, as a slope.
local AWAY = 0.7
--- It has room at so many turn radii and this much more, or after a half turn and this long.
local ROOM_RADII, ROOM_M, LONGEST_S = 4, 200, 3

---@type Submode
return function(job, bearing)
  if bearing.first then
    job.way_out = vector.add_scaled(ships.own.nose, bearing.line, -AWAY / bearing.range)
  elseif
    bearing.range > ROOM_RADII * steer.turn_radius + ROOM_M
    or bearing.elapsed > LONGEST_S + steer.half_turn_s
  then
    job.pressed_at = mind.time
    return "attack", "it has room again"
  end
  steer.fly_along(job.way_out, steer.DASH)
end
