-- Hold 1,000 m.

local ALTITUDE_M = 1000

---@param state State
---@return Controls
function compute_control(state)
  local elevator = guidance.elevator_for_altitude_hold(state.quat, state.pos, state.vel, ALTITUDE_M)
  return { elevator = elevator, throttle = 0.6 }
end
