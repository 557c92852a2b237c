-- Where to steer, to follow a low route without meeting the ground.

local vector = require("vector")

--- The bot steers for the route's first point beyond this range.
local LEAD_M = 700
--- It starts a climb early enough to make it at this slope, looking so many points ahead.
local CLIMB_SLOPE, POINTS_AHEAD = 0.15, 6
--- Corners are cut and turns swing wide, so it also keeps this far above the ground on both lines.
local MARGIN_M, GLANCES_M = 100, { 0, 300, 600, 900, 1300, 1700 }

---@param a Vector
---@param b Vector
---@return number
local function ground_range(a, b)
  return vector.length(vector.level(vector.sub(a, b), b))
end

---@param route Vector[] Loses the points that have been passed.
---@param flight Flight
---@return Vector|nil waypoint Nil at the end of the route.
return function(route, flight)
  local pos = flight.pos
  while route[1] do
    local range = ground_range(route[1], pos)
    if range > LEAD_M and not (route[2] and ground_range(route[2], pos) < range) then
      break
    end
    table.remove(route, 1)
  end
  if not route[1] then
    return nil
  end

  local altitude = 0
  ---@param altitude_m number
  ---@param range_m number
  local function clear(altitude_m, range_m)
    altitude = math.max(altitude, altitude_m - CLIMB_SLOPE * math.max(range_m - LEAD_M, 0))
  end
  for place = 1, math.min(#route, POINTS_AHEAD) do
    clear(guidance.altitude(route[place]), ground_range(route[place], pos))
  end
  if sortie then
    local wanted, flown = vector.unit(vector.sub(route[1], pos)), vector.unit(flight.vel)
    for _, range_m in ipairs(GLANCES_M) do
      clear(sortie.elevation(vector.add_scaled(pos, flown, range_m)) + MARGIN_M, range_m)
      clear(sortie.elevation(vector.add_scaled(pos, wanted, math.min(range_m, LEAD_M))) + MARGIN_M, 0)
    end
  end
  return vector.at_altitude(route[1], altitude)
end
