-- Evade brake: slows hard and steps aside, so that an attacker close behind shoots past.

local ships = require("ships")
local steer = require("steer")
local vector = require("vector")

--- It waits so long for the overshoot, and this share of a half turn more.
local PATIENCE_S, PATIENCE_SHARE = 1.5, 0.2
--- The slope of its step aside.
local RISE = 0.4

---@type Submode
return function(job, bearing)
  local own, attacker = ships.own, job.attacker
  if vector.dot(own.nose, vector.sub(ships.locate(attacker), own.pos)) > 0 then
    return "attack", attacker.name .. " has overshot"
  elseif attacker.gone or bearing.elapsed > PATIENCE_S + PATIENCE_SHARE * steer.half_turn_s then
    return "attack", attacker.name .. " did not overshoot"
  elseif bearing.first then
    local up = vector.up(own.pos)
    job.course = vector.add_scaled(vector.add(own.nose, vector.cross(own.nose, up)), up, RISE)
  end
  steer.fly_along(job.course, 0)
end
