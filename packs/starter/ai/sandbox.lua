-- A blank page. This mission is flat, and sits at the world's origin, where `y` really is up. The
-- examples in the game's manual assume that, so paste one over this file and press Ctrl+Enter.
--
-- This script uses no modules: it circles the origin with the game's own `guidance` helpers.
-- Try: replace `turn_aileron(...)` with `bank_to_turn_aileron(off)`, and watch the bank.

local RADIUS_M = 3000
local ALTITUDE_M = 600
--- How far round the circle to aim, in radians.
local LOOK_AHEAD = 0.6

---@param state State
---@return Controls
function compute_control(state)
  local pos, quat = state.pos, state.quat
  local angle = math.atan(pos.z, pos.x) + LOOK_AHEAD
  -- sortie: allow flat-target
  local aim = { x = RADIUS_M * math.cos(angle), y = pos.y, z = RADIUS_M * math.sin(angle) }
  local off = guidance.heading_error(quat, pos, aim)

  return {
    aileron = guidance.turn_aileron(quat, pos, off),
    elevator = guidance.elevator_for_altitude_hold(quat, pos, state.vel, ALTITUDE_M),
    rudder = guidance.rudder_to_coordinate(guidance.sideslip(quat, state.vel)),
    throttle = 0.65,
  }
end
