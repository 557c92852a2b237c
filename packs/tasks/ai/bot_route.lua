-- Where to steer, to follow a low route without meeting the ground.

local vector = require("vector")

--- The bot steers for the route's first point beyond this range.
local LEAD_M = 700
--- It starts a climb early enough to make it at this slope, looking so many points ahead.
local CLIMB_SLOPE, POINTS_AHEAD = 0.15, 6
--- Corners are cut, so it also keeps this far above the ground that it will cross in these seconds.
local MARGIN_M, GLANCES_S = 90, { 0, 1.5, 3, 4.5, 6 }

---@param a Vector
---@param b Vector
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

  local altitude = 0
  for place = 1, math.min(#route, POINTS_AHEAD) do
    local to_go = math.max(ground_range(route[place], pos) - LEAD_M, 0)
    altitude = math.max(altitude, guidance.altitude(route[place]) - CLIMB_SLOPE * to_go)
  end
  if sortie then
    for _, seconds in ipairs(GLANCES_S) do
      altitude = math.max(altitude, sortie.elevation(vector.add_scaled(pos, flight.vel, seconds)) + MARGIN_M)
    end
  end
  return route[1] and vector.at_altitude(route[1], altitude)
end
