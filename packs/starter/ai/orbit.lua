-- Circles to the right, at the altitude where it started.
--
-- Try: drag the sliders. Make the circle too tight for the speed, and watch it come out wider: the
-- autopilot will not bank past `autopilot.limits.bank`. Then raise that limit.

local autopilot = require("autopilot")
local dev = require("dev")
local vector = require("vector")

local START_RADIUS_M = 3000

---@type Vector
local centre

---@param state State
---@return Controls
function compute_control(state)
  local flight = autopilot.update(state)
  if not centre then
    local right = vector.unit(vector.cross(guidance.body_forward(state.quat), vector.up(state.pos)))
    centre = vector.add_scaled(state.pos, right, START_RADIUS_M)
  end

  autopilot.orbit(centre, dev.param("orbit radius (m)", START_RADIUS_M, 500, 8000))
  autopilot.hold_speed(dev.param("orbit speed (m/s)", 190, 90, 300))

  dev.label(centre, "centre")
  dev.plot("distance from centre (m)", vector.distance(flight.pos, centre))
  return autopilot.controls()
end
