-- Flies a route, runs from any enemy aircraft that comes close, and at the end finds a quiet spot.

local mind = require("mind")
local vector = require("vector")

require("pilot")

local ANCHOR = vector.from_geodetic(46.5, 152, 3000)
--- An enemy aircraft is a threat within this range.
local THREAT_M = 5000

---@param ship Ship
---@return boolean
local function is_close_threat(ship)
  return ship.hostile and ship.in_view and ship.role == "aircraft" and ship.range < THREAT_M
end

mind.order({ mode = "evade", target = is_close_threat, distance = 7000, seconds = 25, priority = 80 })
mind.order({
  mode = "waypoints",
  points = { vector.offset(ANCHOR, -2000, -10500), vector.offset(ANCHOR, 4000, -8000) },
})
mind.default = { mode = "safety" }
