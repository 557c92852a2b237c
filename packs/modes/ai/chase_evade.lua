-- Evade: a break turn across the attacker's line of fire.

local ships = require("ships")
local steer = require("steer")
local vector = require("vector")

--- The break lasts this share of a half turn, and leans this much toward the attacker.
local BREAK_SHARE, INWARD = 0.7, 0.5

---@type Submode
return function(job, bearing)
  if job.attacker.gone or bearing.elapsed > BREAK_SHARE * steer.half_turn_s then
    return "attack", "the break is over"
  end
  local own = ships.own
  local line = vector.unit(vector.sub(ships.locate(job.attacker), own.pos))
  local across = vector.unit(vector.add_scaled(own.nose, line, -vector.dot(own.nose, line)))
  steer.fly_along(vector.add_scaled(across, line, INWARD), steer.DASH)
end
