-- A target drone, the first rung of the ladder. It flies a wide circle, and never shoots or dodges.
--
-- Try: `sortie arena my_pilot.lua` starts here, and climbs as far as your pilot can.

local autopilot = require("autopilot")

local TURN_RATE_RAD_S = 0.05
local SPEED_MPS = 180

---@param state State
---@return Controls
function compute_control(state)
  autopilot.update(state)
  autopilot.hold_turn(TURN_RATE_RAD_S)
  autopilot.hold_speed(SPEED_MPS)
  return autopilot.controls()
end
