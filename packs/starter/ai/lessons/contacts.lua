-- Catch the bandit.

local autopilot = require("autopilot")

---@param state State
---@return Contact|nil
local function find_bandit(state)
  return detected_contacts()[1]
end

---@param state State
---@return Controls
function compute_control(state)
  autopilot.update(state)
  local bandit = find_bandit(state)
  if bandit then
    autopilot.steer_to(bandit.pos)
  end
  autopilot.hold_speed(260)
  return autopilot.controls()
end
