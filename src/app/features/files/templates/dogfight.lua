-- Finds the nearest enemy, turns after it, and fires the gun. The ace on the other side will win, for now.
--
-- Try: slow down in a hard turn. Break away when the enemy is behind you. Fire a missile.

local autopilot = require("autopilot")
local tracks = require("tracks")
local vector = require("vector")

local CHASE_SPEED_MPS = 250
local SEARCH_TURN_RAD_S = 0.1
local GUN_RANGE_M = 650
--- How far from the target the rounds may pass.
local MISS_M = 8

---@param state State
---@return Controls
function compute_control(state)
  local flight = autopilot.update(state)
  tracks.update(state)
  autopilot.hold_speed(CHASE_SPEED_MPS)

  local enemy = tracks.nearest(tracks.is_enemy_aircraft)
  if not enemy then
    autopilot.hold_turn(SEARCH_TURN_RAD_S)
    return autopilot.controls()
  end

  local pos, vel, acceleration = tracks.predict(enemy)
  local range_m = vector.distance(flight.pos, pos)
  autopilot.aim_at(pos, vel, acceleration)
  local controls = autopilot.controls()
  controls.trigger = range_m < GUN_RANGE_M and flight.aim_error * range_m < MISS_M
  return controls
end
