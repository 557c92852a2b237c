-- Circle the beacon.

local vector = require("vector")

local BEACON = vector.offset(vector.from_geodetic(46.5, 152.0, 20), 0, -200)
local ALTITUDE_M, RADIUS_M = 1000, 3000

---@param state State
---@return Controls
function compute_control(state)
  local pos, quat = state.pos, state.quat
  -- Keep the beacon on the right wing tip, or a little ahead of it when too far out.
  local abeam = math.pi / 2 * RADIUS_M / vector.distance(pos, BEACON)
  local off = guidance.heading_error(quat, pos, BEACON) - abeam

  return {
    aileron = guidance.turn_aileron(quat, pos, off),
    elevator = guidance.elevator_for_altitude_hold(quat, pos, state.vel, ALTITUDE_M),
    rudder = guidance.rudder_to_coordinate(guidance.sideslip(quat, state.vel)),
    throttle = 0.35,
  }
end
