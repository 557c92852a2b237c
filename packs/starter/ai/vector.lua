-- Vectors on a round Earth. The world's origin is the north pole, so `y` is not up and `x`, `z` are
-- not a map: use `up`, `level` and `offset` for anything that involves the horizon.
--
-- Every function returns a new table and leaves its arguments alone.

local EARTH_RADIUS_M = 6371000

local sqrt, sin, cos, atan = math.sqrt, math.sin, math.cos, math.atan

local vector = {}

---@param a Vector
---@param b Vector
---@return Vector
function vector.add(a, b)
  return { x = a.x + b.x, y = a.y + b.y, z = a.z + b.z }
end

---@param a Vector
---@param b Vector
---@return Vector difference From `b` to `a`.
function vector.sub(a, b)
  return { x = a.x - b.x, y = a.y - b.y, z = a.z - b.z }
end

---@param a Vector
---@param factor number
---@return Vector
function vector.scale(a, factor)
  return { x = a.x * factor, y = a.y * factor, z = a.z * factor }
end

--- `a + b * factor`: where a point gets to, given its velocity and a time.
---@param a Vector
---@param b Vector
---@param factor number
---@return Vector
function vector.add_scaled(a, b, factor)
  return { x = a.x + b.x * factor, y = a.y + b.y * factor, z = a.z + b.z * factor }
end

---@param a Vector
---@param b Vector
---@return number
function vector.dot(a, b)
  return a.x * b.x + a.y * b.y + a.z * b.z
end

---@param a Vector
---@param b Vector
---@return Vector
function vector.cross(a, b)
  return { x = a.y * b.z - a.z * b.y, y = a.z * b.x - a.x * b.z, z = a.x * b.y - a.y * b.x }
end

---@param a Vector
---@return number
function vector.length(a)
  local x, y, z = a.x, a.y, a.z
  return sqrt(x * x + y * y + z * z)
end

---@param a Vector
---@param b Vector
---@return number
function vector.distance(a, b)
  local x, y, z = a.x - b.x, a.y - b.y, a.z - b.z
  return sqrt(x * x + y * y + z * z)
end

--- The same direction with length 1. The zero vector stays zero.
---@param a Vector
---@return Vector
function vector.unit(a)
  local length = vector.length(a)
  return vector.scale(a, length > 0 and 1 / length or 0)
end

--- The angle between two directions.
---@param a Vector
---@param b Vector
---@return number radians 0 to pi.
function vector.angle(a, b)
  local ax, ay, az, bx, by, bz = a.x, a.y, a.z, b.x, b.y, b.z
  local x, y, z = ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx
  return atan(sqrt(x * x + y * y + z * z), ax * bx + ay * by + az * bz)
end

--- Straight up at a position.
---@param pos Vector
---@return Vector
function vector.up(pos)
  return vector.unit({ x = pos.x, y = pos.y + EARTH_RADIUS_M, z = pos.z })
end

--- The part of `a` that lies along the horizon at `pos`.
---@param a Vector
---@param pos Vector
---@return Vector
function vector.level(a, pos)
  local up = vector.up(pos)
  return vector.add_scaled(a, up, -vector.dot(a, up))
end

--- The compass directions at a position.
---@param pos Vector
---@return Vector east
---@return Vector north
---@return Vector up
function vector.compass(pos)
  local up = vector.up(pos)
  local at_pole = up.x == 0 and up.z == 0
  local east = at_pole and { x = 1, y = 0, z = 0 } or vector.unit({ x = up.z, y = 0, z = -up.x })
  return east, vector.cross(up, east), up
end

--- The compass bearing of a direction, seen at `pos`.
---@param a Vector
---@param pos Vector
---@return number radians 0 is north and pi / 2 is east.
function vector.bearing(a, pos)
  local east, north = vector.compass(pos)
  return atan(vector.dot(a, east), vector.dot(a, north))
end

--- The level direction that has a compass bearing at `pos`.
---@param bearing number Radians.
---@param pos Vector
---@return Vector
function vector.from_bearing(bearing, pos)
  local east, north = vector.compass(pos)
  return vector.add_scaled(vector.scale(north, cos(bearing)), east, sin(bearing))
end

--- The point straight above or below `pos` at an altitude.
---@param pos Vector
---@param altitude_m number Above sea level.
---@return Vector
function vector.at_altitude(pos, altitude_m)
  return vector.add_scaled(pos, vector.up(pos), altitude_m - guidance.altitude(pos))
end

--- A point so far east and north of `pos`, at the same altitude unless `up_m` says otherwise.
---@param pos Vector
---@param east_m number
---@param north_m number
---@param up_m? number
---@return Vector
function vector.offset(pos, east_m, north_m, up_m)
  local east, north = vector.compass(pos)
  local moved = vector.add_scaled(vector.add_scaled(pos, east, east_m), north, north_m)
  return vector.at_altitude(moved, guidance.altitude(pos) + (up_m or 0))
end

--- The opposite of `guidance.geodetic`.
---@param lat number Degrees north.
---@param lon number Degrees east.
---@param altitude_m number
---@return Vector
function vector.from_geodetic(lat, lon, altitude_m)
  local radius = EARTH_RADIUS_M + altitude_m
  local ring = radius * cos(math.rad(lat))
  return {
    x = ring * sin(math.rad(lon)),
    y = radius * sin(math.rad(lat)) - EARTH_RADIUS_M,
    z = ring * cos(math.rad(lon)),
  }
end

return vector
