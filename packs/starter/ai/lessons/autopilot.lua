-- Head west at 2,200 m and 240 m/s.

local autopilot = require("autopilot")

---@param state State
---@return Controls
function compute_control(state)
  autopilot.update(state)
  -- Your orders go here.
  return autopilot.controls()
end
