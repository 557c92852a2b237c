-- Hovers where it starts.

local hover = require("hover")

---@type Vector?
local start

---@param state State
---@return Controls
function compute_control(state)
  hover.update(state)
  start = start or state.pos
  hover.fly_to(start)
  return hover.controls()
end
