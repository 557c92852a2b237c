-- `builtin:fighter`: a pilot who flies by the book. It turns toward the nearest enemy that its own
-- sensors show, fires a missile when one is lined up, and uses the gun from behind. It never defends.
--
-- Try: beat it. It pulls no more than 5 g, and the book forbids gun shots from head-on.

local autopilot = require("autopilot")
local dev = require("dev")
local tracks = require("tracks")
local vector = require("vector")

local CRUISE_SPEED_MPS, FIGHTING_SPEED_MPS = 220, 270
local CLOSE_FIGHT_M = 8000
local GUN_RANGE_M, GUN_ASPECT, GUN_MISS_M = 800, math.rad(100), 12
local LAUNCH_ANGLE, BETWEEN_SHOTS_S = 0.2, 8

--- The game does not tell a script what it carries, so these are the usual stations.
local missiles = {
  { station = 5, min_range = 4000, max_range = 12000, needs_lock = true },
  { station = 1, min_range = 800, max_range = 3500 },
  { station = 2, min_range = 800, max_range = 3500 },
}

local flight = autopilot.flight
local next_shot_s = 0
local range, in_gun_position = math.huge, false

--- Takes a missile that suits the range off the list.
---@param enemy Track
---@return integer|nil station
local function take_missile(enemy)
  for i, missile in ipairs(missiles) do
    local guided = enemy.state == "locked" or not missile.needs_lock
    if guided and range > missile.min_range and range < missile.max_range then
      next_shot_s = tracks.time + BETWEEN_SHOTS_S
      return table.remove(missiles, i).station
    end
  end
end

---@param enemy Track
---@return integer|nil station A missile to fire now.
local function engage(enemy)
  local pos, vel, acceleration = tracks.predict(enemy)
  local line = vector.sub(pos, flight.pos)
  range = vector.length(line)
  in_gun_position = enemy.in_view and range < GUN_RANGE_M and vector.angle(vel, line) < GUN_ASPECT

  if range > CLOSE_FIGHT_M or flight.wing_g < 1.6 then
    dev.mode("intercept")
    autopilot.fly_to(pos)
  else
    dev.mode("attack")
    autopilot.aim_at(pos, vel, acceleration)
  end
  local chasing = range < 1200 and vector.angle(vel, flight.vel) < 0.8
  autopilot.hold_speed(chasing and vector.length(vel) + (range - 400) / 10 or FIGHTING_SPEED_MPS)

  local lined_up = enemy.in_view and vector.angle(guidance.body_forward(flight.quat), line) < LAUNCH_ANGLE
  return lined_up and tracks.time > next_shot_s and take_missile(enemy) or nil
end

local function patrol()
  dev.mode("patrol")
  in_gun_position = false
  autopilot.hold_turn(tracks.time < 45 and 0 or 0.07)
  autopilot.hold_speed(CRUISE_SPEED_MPS)
end

---@param state State
---@return Controls
function compute_control(state)
  autopilot.update(state)
  local station
  if tracks.update(state) then
    local enemy = tracks.nearest(tracks.is_enemy_aircraft)
    if enemy then
      station = engage(enemy)
    else
      patrol()
    end
  end

  local controls = autopilot.controls()
  controls.weapon_station, controls.release = station, station ~= nil
  controls.trigger = in_gun_position and flight.aim_error * range < GUN_MISS_M
  return controls
end
