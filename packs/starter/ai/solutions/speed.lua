-- Slow to 150 m/s, and stay there.

local ALTITUDE_M, SPEED_MPS = 1000, 150

---@param state State
---@return Controls
function compute_control(state)
  local vel = state.vel
  local speed = math.sqrt(vel.x ^ 2 + vel.y ^ 2 + vel.z ^ 2)
  local too_slow = SPEED_MPS - speed
  if sortie then
    sortie.plot("too slow by (m/s)", too_slow)
  end

  return {
    throttle = 0.3 + 0.1 * too_slow,
    speedbrake = -0.1 * too_slow,
    elevator = guidance.elevator_for_altitude_hold(state.quat, state.pos, vel, ALTITUDE_M),
  }
end
