-- Head west at 2,200 m and 240 m/s.

local autopilot = require("autopilot")

---@param state State
---@return Controls
function compute_control(state)
  autopilot.update(state)
  autopilot.hold_heading(math.rad(270))
  autopilot.hold_altitude(2200)
  autopilot.hold_speed(240)
  return autopilot.controls()
end
