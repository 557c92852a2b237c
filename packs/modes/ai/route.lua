-- A route is a list of offsets from a host, so it moves and turns with that ship. This plans one
-- round the host's hull, and flies it.

assert(sortie, "spacecraft fly only in Sortie")

if SHARED_ROUTE then
  return SHARED_ROUTE
end

local helm = require("helm")
local ships = require("ships")
local steer = require("steer")
local vector = require("vector")

local MARGIN_M = 12
--- Farther than this from its next point, it leaves the flying to `steer`, which avoids collisions.
local FAR_M = 220
--- A route that is not yet joined is planned again when the host has moved or turned by this much.
local STALE_M, STALE_RAD = 150, 0.3
--- It starts to round a corner this many seconds before it.
local CORNER_S = 0.7
local ARRIVED_M = 3
local ROOF = { x = 0, y = 1, z = 0 }
--- The keel is tested at points this share of its half length apart.
local RIB_SHARE = 0.125
--- A detour keeps this share of the least clearance from the keel.
local DETOUR_SHARE = 1.6
--- The side thrusters must have this share of the speed at which the host's turn sweeps the end along.
local SWEEP_SHARE = 1.3

---@class Route
---@field offsets Vector[]
---@field next integer The one that it is flying to.
---@field from Vector|nil Where the present leg starts; nil on the way to the first point.
---@field speed number Relative to the host, in m/s.
---@field attitude Quaternion|nil How to lie at the end.
---@field planned Scan|nil The host as it was when the route was planned.
---@field through boolean|nil Whether to fly through the end at full speed, instead of stopping there.
---@field far boolean|nil
---@field arrived boolean|nil

local route = {}

--- Whether the straight line between two offsets misses the hull.
---@param ship Ship
---@param from Vector
---@param to Vector
---@return boolean
local function is_clear(ship, from, to)
  local keel, least = math.max(ship.length / 2 - ship.radius, 0), ship.radius + ships.own.radius + MARGIN_M
  local way, length = vector.unit(vector.sub(to, from)), vector.distance(from, to)
  for share = -1, 1, RIB_SHARE do
    local rib = { x = share * keel, y = 0, z = 0 }
    local along = math.max(0, math.min(vector.dot(vector.sub(rib, from), way), length))
    -- A line that only leads away from the hull is clear, however near it starts.
    if along > 0 and vector.distance(vector.add_scaled(from, way, along), rib) < least then
      return false
    end
  end
  return true
end

--- The unit direction straight out from the keel to an offset.
---@param offset Vector
---@param otherwise Vector
---@return Vector
local function outward(offset, otherwise)
  local out = { x = 0, y = offset.y, z = offset.z }
  return vector.length(out) > 1 and vector.unit(out) or otherwise
end

--- Out from the hull, round it, and along it: as many of those corners as are needed to reach `to`.
---@param ship Ship
---@param from Vector
---@param to Vector
---@return Vector[]
local function detour(ship, from, to)
  local first = outward(from, ROOF)
  local last = outward(to, first)
  local middle = outward(vector.scale(vector.add(first, last), 4), { x = 0, y = -first.z, z = first.y })
  local wide, half = DETOUR_SHARE * (ship.radius + ships.own.radius + MARGIN_M), ship.length / 2
  local abeam = math.max(-half, math.min(from.x, half))
  local corners = {
    { x = abeam, y = wide * first.y, z = wide * first.z },
    { x = (abeam + to.x) / 2, y = wide * middle.y, z = wide * middle.z },
    { x = to.x, y = wide * last.y, z = wide * last.z },
    to,
  }
  local needed, at = {}, from
  for place = 1, #corners - 1 do
    if not is_clear(ship, at, to) and not is_clear(ship, at, corners[place + 1]) then
      at = corners[place]
      needed[#needed + 1] = at
    end
  end
  return needed
end

--- A route from where the craft is, round the host, and then through these offsets.
---@param ship Ship
---@param host Scan
---@param offsets Vector[]
---@param speed number
---@param attitude? Quaternion
---@return Route
function route.plan(ship, host, offsets, speed, attitude)
  local all = detour(ship, helm.offset(host, ships.own.pos), offsets[1])
  table.move(offsets, 1, #offsets, #all + 1, all)
  return { offsets = all, next = 1, speed = speed, attitude = attitude, planned = host }
end

--- A route through just these offsets, for a craft that is at the first of them.
---@param offsets Vector[]
---@param speed number
---@param attitude? Quaternion
---@return Route
function route.along(offsets, speed, attitude)
  return { offsets = offsets, next = 2, from = offsets[1], speed = speed, attitude = attitude }
end

--- Whether the host has moved so far since the planning that another way round it may be better.
---@param way Route
---@param host Scan
---@return boolean|nil
function route.is_stale(way, host)
  local planned = way.next == 1 and way.planned
  return planned
    and (
      vector.distance(planned.pos, host.pos) > STALE_M
      or vector.angle(guidance.body_forward(planned.quat), guidance.body_forward(host.quat)) > STALE_RAD
    )
end

---@param way Route
---@param here Vector
---@return boolean
local function is_far(way, here)
  return not way.from and vector.distance(here, way.offsets[way.next]) > FAR_M
end

--- Draws the route, and steers for it from afar. Call it on every think.
---@param way Route
---@param host Scan
---@return boolean near Whether it is close enough for `route.fly` to have the controls.
function route.think(way, host)
  local points = {}
  for place = way.next, #way.offsets do
    points[#points + 1] = helm.place(host, way.offsets[place])
  end
  steer.show_path(points)
  way.far = is_far(way, helm.offset(host, ships.own.pos))
  if way.far then
    steer.follow(points[1], host.vel)
  end
  return not way.far
end

--- Flies the route, and stays at its end. Call it on every tick.
---@param way Route
---@param host Scan
function route.fly(way, host)
  if way.far then
    return
  end
  local here, to = helm.offset(host, ships.own.pos), way.offsets[way.next]
  local gap = vector.sub(to, here)
  local leg = vector.unit(way.from and vector.sub(to, way.from) or gap)
  local ahead, is_last = vector.dot(gap, leg), way.next == #way.offsets
  local stops = is_last and not way.through
  local speed = stops and math.min(way.speed, helm.gain * ahead) or way.speed
  local aside = vector.add_scaled(gap, leg, -ahead)
  local drift = vector.add_scaled(vector.scale(leg, speed), aside, helm.gain)
  -- Once the side thrusters can do what is left, and keep up with the host's turn, it lies as it will at the end.
  local sweep = vector.distance(helm.velocity(host, to), host.vel)
  local settling = stops and math.max(speed, SWEEP_SHARE * sweep) < ships.own.craft.side_speed
  helm.move(host, drift, settling and (way.attitude or helm.facing(leg)) or nil)

  way.arrived = is_last and (stops and vector.length(gap) or ahead) < ARRIVED_M
  if not is_last and ahead < CORNER_S * speed then
    way.from, way.next = to, way.next + 1
  end
end

SHARED_ROUTE = route
return route
