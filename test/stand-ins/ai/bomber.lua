-- Holds its first course and height.
local fly = require("handling")
local course, altitude

function compute_control(state)
  course, altitude = course or guidance.body_forward(state.quat), altitude or guidance.altitude(state.pos)
  local pos = state.pos
  return fly(state, { x = pos.x + 9000 * course.x, y = pos.y + 9000 * course.y, z = pos.z + 9000 * course.z }, altitude, 18, 0.4)
end
