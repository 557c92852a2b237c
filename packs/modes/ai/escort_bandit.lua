-- Tries to work round behind an escort, presses its first attack home, and then fights with more care.

local gunnery = require("gunnery")
local mind = require("mind")

require("pilot")

local COURIER = 2

---@param ship Ship
---@return boolean
local function is_escort(ship)
  return ship.hostile and ship.in_view and ship.idx < COURIER
end

gunnery.launchers = {}
mind.order({ mode = "get_behind", target = is_escort, seconds = 15, priority = 70 })
mind.order({ mode = "chase", target = is_escort, forever = true, seconds = 25, priority = 60 })
mind.order({ mode = "chase", target = is_escort })
