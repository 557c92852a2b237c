-- Fly over the beacon at 800 m.

local vector = require("vector")

local BEACON = vector.offset(vector.from_geodetic(46.5, 152.0, 20), 0, -3000)
local FLOOR_M, CRUISE_M, SAFE_M = 500, 800, 3000

---@param state State
---@return Controls
function compute_control(state)
  local pos, quat = state.pos, state.quat
  local wanted_m = CRUISE_M
  if guidance.altitude(pos) < FLOOR_M then
    wanted_m = SAFE_M
  end
  local off = guidance.heading_error(quat, pos, BEACON)

  return {
    aileron = guidance.turn_aileron(quat, pos, 3 * off),
    elevator = guidance.elevator_for_altitude_hold(quat, pos, state.vel, wanted_m),
    rudder = guidance.rudder_to_coordinate(guidance.sideslip(quat, state.vel)),
    throttle = 0.6,
  }
end
