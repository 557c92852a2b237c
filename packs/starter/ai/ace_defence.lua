-- The ace's ways of not being hit.

local autopilot = require("autopilot")
local tracks = require("tracks")
local vector = require("vector")

local flight, limits = autopilot.flight, autopilot.limits

local BREAK_AOA = 0.29
--- Stopping short of square to the missile loses little crossing speed, and saves a long turn back.
local STAY_FACING = 0.45
local PUSH_G = -2.5
--- With this much height to spare a dodge goes downhill, and otherwise a little uphill.
local ROOM_TO_DIVE_M, DIVE_SLOPE, CLIMB_SLOPE = 800, -0.2, 0.05

local defence = {}

--- A missile steers for where it saw its target up to a tenth of a second ago. Against an aircraft
--- that flies fast across its path, that is far enough behind to miss.
---@param picture Picture
function defence.dodge_missile(picture)
  local line = vector.sub(picture.missile_pos, flight.pos)
  local up = vector.up(flight.pos)
  local across = vector.unit(vector.cross(line, up))
  if vector.dot(across, flight.vel) < 0 then
    across = vector.scale(across, -1)
  end
  across = vector.add_scaled(across, vector.unit(line), STAY_FACING)
  limits.aoa = BREAK_AOA
  autopilot.fly_along(
    vector.add_scaled(across, up, flight.margin > ROOM_TO_DIVE_M and DIVE_SLOPE or CLIMB_SLOPE)
  )
  autopilot.hold_throttle(1, true)
end

--- A missile is an entity with one hit point. Shooting it down keeps the nose where the enemy is.
---@param picture Picture
function defence.shoot_missile(picture)
  limits.aoa = BREAK_AOA
  autopilot.aim_at(
    picture.missile_pos,
    picture.missile.vel,
    tracks.acceleration(picture.missile),
    picture.crab
  )
end

--- There is no time to roll, so push or pull, whichever widens the miss.
---@param picture Picture
function defence.avoid_collision(picture)
  local miss = picture.collision
  local _, above = autopilot.to_body(miss.x, miss.y, miss.z)
  limits.aoa = BREAK_AOA
  autopilot.manoeuvre(0, above > 0 and PUSH_G or flight.airframe_g)
end

return defence
