-- Hold 1,000 m.

local ALTITUDE_M = 1000

---@param state State
---@return Controls
function compute_control(state)
  local elevator = 0
  return { elevator = elevator, throttle = 0.6 }
end
