-- Runways, and where an aircraft is in relation to one. The game tells a script nothing of its
-- airports, so the known ones are listed here.
--
--   local strip = runway.nearest(flight.pos)
--   local along_m, right_m = runway.locate(strip, flight.pos)
--
-- Try: add your own pack's fields to `runway.known`.

local vector = require("vector")

--- An aircraft that stands further than this from every known runway is on one of its own.
local ON_FIELD_M = 3000
local ASSUMED_LENGTH_M = 2500

---@class Runway
---@field airport? string Its tower. Nil asks the nearest.
---@field threshold Vector
---@field along Vector The direction in which it is used.
---@field right Vector
---@field elevation_m number
---@field length_m number
---@field side integer Circuits are flown on its right (1) or on its left (-1).

local runway = {}

--- A runway from the figures in an airport's file.
---@param middle Vector
---@param heading number Radians.
---@param length_m number
---@param side? integer 1 for right-hand circuits; left-hand if absent.
---@param airport? string
---@return Runway
function runway.new(middle, heading, length_m, side, airport)
  local along = vector.from_bearing(heading, middle)
  return {
    airport = airport,
    threshold = vector.add_scaled(middle, along, -length_m / 2),
    along = along,
    right = vector.cross(along, vector.up(middle)),
    elevation_m = guidance.altitude(middle),
    length_m = length_m,
    side = side or -1,
  }
end

--- Each one's circuit lies on the side away from its hills.
---@type Runway[]
runway.known = {
  runway.new(vector.from_geodetic(36.24917, -114.99611, 569.6), math.rad(90), 2500, -1, "builtin:airfield"),
  runway.new(vector.from_geodetic(46.5, 152.0, 20), math.rad(90), 3000, 1, "starter:haven"),
}

---@param pos Vector
---@return Runway
---@return number distance_m To its threshold.
function runway.nearest(pos)
  local nearest, least = runway.known[1], math.huge
  for _, strip in ipairs(runway.known) do
    local distance = vector.distance(pos, strip.threshold)
    if distance < least then
      nearest, least = strip, distance
    end
  end
  return nearest, least
end

--- The runway that a parked aircraft stands on: a known one, or else whatever lies ahead of its nose.
---@param pos Vector
---@param quat Quaternion
---@return Runway
function runway.under(pos, quat)
  local strip, distance = runway.nearest(pos)
  local nose = guidance.body_forward(quat)
  if distance < ON_FIELD_M and vector.dot(nose, strip.along) > 0.5 then
    return strip
  end
  local middle = vector.add_scaled(pos, nose, ASSUMED_LENGTH_M / 2)
  return runway.new(middle, vector.bearing(nose, middle), ASSUMED_LENGTH_M)
end

---@param strip Runway
---@param pos Vector
---@return number along_m Past the threshold; negative on the approach.
---@return number right_m Of the centreline.
function runway.locate(strip, pos)
  local offset = vector.sub(pos, strip.threshold)
  return vector.dot(offset, strip.along), vector.dot(offset, strip.right)
end

--- The opposite of `runway.locate`.
---@param strip Runway
---@param along_m number
---@param right_m? number
---@return Vector
function runway.point(strip, along_m, right_m)
  return vector.add_scaled(
    vector.add_scaled(strip.threshold, strip.along, along_m),
    strip.right,
    right_m or 0
  )
end

--- Keeps an aircraft on its wheels on the centreline, with its wings level and its nose at a pitch.
--- The ground damps every rotation, which is why the gains are so high.
---@param strip Runway
---@param flight Flight
---@param controls Controls
---@param pitch number
function runway.roll(strip, flight, controls, pitch)
  local ahead = runway.point(strip, runway.locate(strip, flight.pos) + 60 + 4 * flight.speed)
  local pitch_error = pitch - guidance.pitch_of(flight.quat, flight.pos)
  controls.elevator = math.max(-1, math.min(6 * pitch_error - 2 * flight.pitch_rate, 1))
  controls.aileron = guidance.turn_aileron(flight.quat, flight.pos, 0)
  controls.rudder = flight.height < 1 and 8 * guidance.heading_error(flight.quat, flight.pos, ahead) or 0
  controls.rudder = math.max(-1, math.min(controls.rudder, 1))
end

return runway
