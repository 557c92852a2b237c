-- Upright flight toward a point, for the pilots.
local RADIUS_M = 6371000

return function(state, point, altitude_m, lead_s, most_bank)
  local pos, vel, quat = state.pos, state.vel, state.quat
  local altitude = guidance.altitude(pos)
  local climb = (vel.x * pos.x + vel.y * (pos.y + RADIUS_M) + vel.z * pos.z) / (altitude + RADIUS_M)
  local pitch_error = guidance.pitch_error_from_alt(quat, pos, math.min(altitude_m - altitude, 250) - lead_s * climb)
  return {
    aileron = guidance.turn_aileron(quat, pos, guidance.heading_error(quat, pos, point), nil, most_bank),
    elevator = guidance.elevator_from_pitch_error(2 * pitch_error),
    rudder = guidance.rudder_to_coordinate(guidance.sideslip(quat, vel)),
    throttle = 1,
  }
end
