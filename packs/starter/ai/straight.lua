-- Flies straight on, at the height and speed it started with. That is what the autopilot does when
-- it has no orders, so this is the smallest pilot there is.
--
-- Try: give an order between the two lines, such as `autopilot.hold_altitude(5000)`.

local autopilot = require("autopilot")

---@param state State
---@return Controls
function compute_control(state)
  autopilot.update(state)
  return autopilot.controls()
end
