-- Climb to 120 m, and hover there.

local ALTITUDE_M = 120
local vector = require("vector")

---@param state State
---@return Controls
function compute_control(state)
  local too_low = ALTITUDE_M - guidance.altitude(state.pos)
  local climb = vector.dot(state.vel, vector.up(state.pos))
  if sortie then
    sortie.plot("too low by (m)", too_low)
    sortie.plot("climb (m/s)", climb)
  end

  return { throttle = 0.6 }
end
