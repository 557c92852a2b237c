-- Catch the bandit.

local autopilot = require("autopilot")

---@param state State
---@return Contact|nil
local function find_bandit(state)
  for _, contact in ipairs(detected_contacts()) do
    if contact.reacted and contact.faction ~= 0 and contact.faction ~= state.faction then
      return contact
    end
  end
  return nil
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
