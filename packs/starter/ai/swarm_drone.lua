-- One of a swarm of quadcopters. It flies the way it was facing until it sees an enemy on the ground, weaves to spoil the
-- gunner's aim, and dives into it.
--
-- Try: set `WEAVE_MPS` to 0, and count how many get through.

local hover = require("hover")
local vector = require("vector")

local CRUISE_MPS, CRUISE_HEIGHT_M = 32, 45
local WEAVE_MPS, WEAVE_RAD_S = 9, 1.1
local DIVE_FROM_M = 220
local CLIMB_MPS_PER_M = 0.5
--- In the dive, it asks for this many times the correction that would put it on the line.
local DIVE_GAIN = 2
hover.limits.tilt = math.rad(50)

---@type Vector?, Vector?
local course, target
--- In radians. Each drone has its own.
local phase = math.random() * 2 * math.pi

---@param state State
---@param _ integer
---@param dt number
---@return Controls
function compute_control(state, _, dt)
  local flight = hover.update(state)
  for _, contact in ipairs(detected_contacts()) do
    if contact.reacted and contact.faction ~= state.faction and contact.category == "ground_vehicle" then
      target = contact.pos
    end
  end
  course = target and vector.sub(target, state.pos) or course or guidance.body_forward(state.quat)

  if target and vector.length(course) < DIVE_FROM_M then
    local line = vector.unit(course)
    local drift = vector.add_scaled(state.vel, line, -vector.dot(state.vel, line))
    hover.fly_at(vector.add_scaled(vector.scale(line, CRUISE_MPS), drift, -DIVE_GAIN))
  else
    phase = phase + WEAVE_RAD_S * dt
    local up, ahead = vector.up(state.pos), vector.unit(vector.level(course, state.pos))
    local velocity =
      vector.add_scaled(vector.scale(ahead, CRUISE_MPS), vector.cross(ahead, up), WEAVE_MPS * math.sin(phase))
    hover.fly_at(vector.add_scaled(velocity, up, CLIMB_MPS_PER_M * (CRUISE_HEIGHT_M - flight.height)))
  end
  return hover.controls()
end
