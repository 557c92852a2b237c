-- Dive bombing, for `strike`. Some bombs burst of themselves a short way from where they were let
-- go, which rules out a level run at any safe height.

local autopilot = require("autopilot")
local dev = require("dev")
local ground_attack = require("ground_attack")
local tracks = require("tracks")
local vector = require("vector")

local GRAVITY_MPS2, EJECTION_MPS = 9.81, 4
local ROLL_IN_M, LONGEST_THROW_M = 3400, 1200
--- Working out the impact is costly, so it is done seldom until the release is this near.
local CLOSE_M, FAR_TICKS = 60, 10

local flight, limits = autopilot.flight, autopilot.limits
local next_tick = ground_attack.next_tick

--- Where a bomb that left now would land, from the target.
---@param target Track
---@return number short_m
---@return Vector drift How far the bomb strays to the side of the flight path.
---@return number wide_m
local function sight(target)
  local state = { pos = flight.pos, vel = flight.vel, quat = flight.quat }
  local impact = guidance.ccip(state, guidance.altitude(target.pos)) or flight.pos
  dev.point(impact, "orange")
  local ahead = vector.unit(vector.level(flight.vel, flight.pos))
  local right = vector.cross(ahead, vector.up(flight.pos))
  local miss = vector.sub(target.pos, impact)
  local drift = vector.scale(right, vector.dot(vector.sub(impact, flight.pos), right))
  return vector.dot(miss, ahead), drift, math.abs(vector.dot(miss, right))
end

--- Dives on a straight line that passes over the target, so that the point of impact creeps up to it.
---@param target Track
---@param station integer
---@param range_m number The bomb's greatest range.
---@param blast_m number
return function(target, station, range_m, blast_m)
  dev.mode("run in")
  while vector.distance(flight.pos, target.pos) > ROLL_IN_M and tracks.get(target.idx) == target do
    next_tick()
  end

  dev.mode("dive", "bomb")
  local clearance = limits.clearance
  limits.clearance = 0
  local throw_m = math.min(1.2 * range_m, LONGEST_THROW_M)
  while tracks.get(target.idx) == target and not ground_attack.must_pull_out(target) do
    local short_m, drift, wide_m = sight(target)
    if short_m < 1 and vector.distance(flight.pos, target.pos) < 1.2 * throw_m then
      local controls = autopilot.controls()
      controls.weapon_station, controls.release = station, math.max(wide_m, -short_m) < blast_m / 2
      next_tick(controls)
      break
    end
    local fall_s = throw_m / flight.speed
    local over = vector.add_scaled(
      target.pos,
      vector.up(target.pos),
      fall_s * (EJECTION_MPS + GRAVITY_MPS2 * fall_s / 2)
    )
    autopilot.fly_along(vector.sub(vector.sub(over, drift), flight.pos))
    for _ = 1, short_m > CLOSE_M and FAR_TICKS or 1 do
      next_tick()
    end
  end
  limits.clearance = clearance
end
