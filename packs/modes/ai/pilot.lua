-- A pilot for any craft, in the air or in space. It is always in one mode, and takes its orders from
-- the mission's `data`, from other scripts by radio, and from the page.
--
-- Try: select a craft and give it an order in the inspector. Or give it one here, before it flies:
--
--   require("mind").order({ mode = "safety", priority = 90, after = 10, seconds = 20 })

local frame = require("frame")

---@param state State
---@return Controls
function compute_control(state)
  frame.sense(state)
  return frame.act()
end
