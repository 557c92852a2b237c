-- An autopilot for helicopters and multirotors. It needs to know nothing of the type, because it learns the
-- collective that holds it up.
--
--   local hover = require("hover")
--
--   function compute_control(state)
--     hover.update(state)       -- first, on every tick
--     hover.fly_to(point)       -- orders stand until they are replaced
--     return hover.controls()   -- last, on every tick
--   end
--
-- With no orders it stops and hovers. It does not look ahead for high ground.

local vector = require("vector")

local TICK_S = 1 / 60
local GRAVITY_MPS2 = 9.81

-- From the place to the velocity, to the tilt, to the stick: each loop is about three times as quick as the one before.
local MPS_PER_M, CLIMB_MPS_PER_M = 0.22, 0.4
local MPS2_PER_MPS = 0.7
local STICK_PER_RAD, STICK_PER_RAD_S = 3.5, 0.6
local PEDAL_PER_RAD, PEDAL_PER_RAD_S = 1.5, 0.8
--- The share of its greatest acceleration that it plans to brake with.
local BRAKING_SHARE = 0.4

local COLLECTIVE_PER_MPS, COLLECTIVE_PER_MPS2, TRIM_PER_MPS_S = 0.15, 0.05, 0.07
local FIRST_TRIM = 0.65
--- A greater error of climb is a new order, and says nothing of the trim.
local TRIMMED_WITHIN_MPS = 3
--- The share of each reading of acceleration that is believed, which keeps turbulence out.
local ACCELERATION_TRUST = 0.1

local TOUCHDOWN_MPS, DESCENT_MPS_PER_M, FASTEST_DESCENT_MPS = 0.7, 0.25, 5
--- It comes down only while it is this near the spot, plus a share of its height.
local OVER_SPOT_M, OVER_SPOT_PER_M = 1.5, 0.2
local TOUCHING_M = 0.3
--- Slower than this it keeps its heading, and faster it points where it goes.
local WEATHERCOCK_MPS = 8

local hover = {}

--- Change these at any time.
---@class HoverLimits
hover.limits = {
  speed = 45, -- m/s over the ground
  climb = 8, -- m/s, up or down
  tilt = math.rad(25),
}

---@class HoverFlight
local flight = {
  pos = { x = 0, y = 0, z = 0 },
  vel = { x = 0, y = 0, z = 0 },
  quat = { x = 0, y = 0, z = 0, w = 1 },
  speed = 0, -- m/s
  climb = 0, -- m/s
  height = 0, -- m above the ground
  landed = false, -- it is down, after `hover.land`
}

---@type Vector, Vector, Vector, Vector
local up, nose, roof, right
local rates = { roll = 0, pitch = 0, yaw = 0 }
local trim, rising_mps2, ticks = FIRST_TRIM, 0, 0
---@type Vector?, Vector?, Vector?, Vector?
local wanted_point, wanted_velocity, faced_point, kept_heading
local landing = false

---@param value number
---@param most number
---@return number
local function limit(value, most)
  return math.max(-most, math.min(value, most))
end

---@param a Vector
---@param most number
---@return Vector
local function shortened(a, most)
  local length = vector.length(a)
  return length > most and vector.scale(a, most / length) or a
end

--- Goes to a point, and hovers there.
---@param point Vector
function hover.fly_to(point)
  wanted_point, wanted_velocity, landing = point, nil, false
end

--- Flies at a velocity, whatever `limits.speed` says.
---@param velocity Vector m/s.
function hover.fly_at(velocity)
  wanted_point, wanted_velocity, landing = nil, velocity, false
end

--- Goes over a point at its present altitude, lowers the gear and comes down.
---@param point Vector
function hover.land(point)
  wanted_point, wanted_velocity, landing = point, nil, true
end

--- Turns the nose to a point, whichever way it flies. With nil it points where it goes.
---@param point? Vector
function hover.face(point)
  faced_point = point
end

--- Reads the instruments. Call it once on every tick, before any order.
---@param state State
---@return HoverFlight
function hover.update(state)
  local x, y, z, w = state.quat.x, state.quat.y, state.quat.z, state.quat.w
  local last_nose, last_roof, last_climb = nose, roof, flight.climb
  nose = guidance.body_forward(state.quat)
  roof = { x = 2 * (x * y - w * z), y = 1 - 2 * (x * x + z * z), z = 2 * (y * z + w * x) }
  right, up = vector.cross(nose, roof), vector.up(state.pos)
  flight.pos, flight.vel, flight.quat = state.pos, state.vel, state.quat
  flight.speed, flight.climb = vector.length(state.vel), vector.dot(state.vel, up)
  flight.height = guidance.altitude(state.pos) - guidance.ground_elevation()
  flight.landed = landing and flight.height < TOUCHING_M
  ticks = ticks + 1
  -- `vel` is zero on the first tick, so the first true change is on the third.
  if ticks > 2 then
    rates.roll = -vector.dot(last_roof, right) / TICK_S
    rates.pitch = -vector.dot(last_nose, roof) / TICK_S
    rates.yaw = -vector.dot(last_nose, right) / TICK_S
    rising_mps2 = rising_mps2 + ACCELERATION_TRUST * ((flight.climb - last_climb) / TICK_S - rising_mps2)
  end
  return flight
end

---@return Vector level m/s.
---@return number climb m/s.
local function wanted_motion()
  if not wanted_point then
    local velocity = wanted_velocity or vector.scale(up, 0)
    return vector.level(velocity, flight.pos), vector.dot(velocity, up)
  end
  local limits = hover.limits
  local gap = vector.level(vector.sub(wanted_point, flight.pos), flight.pos)
  local gap_m = vector.length(gap)
  local braking_mps2 = BRAKING_SHARE * GRAVITY_MPS2 * math.tan(limits.tilt)
  local level =
    shortened(vector.scale(gap, MPS_PER_M), math.min(limits.speed, math.sqrt(braking_mps2 * gap_m)))
  if not landing then
    local below_m = guidance.altitude(wanted_point) - guidance.altitude(flight.pos)
    return level, limit(CLIMB_MPS_PER_M * below_m, limits.climb)
  end
  local over_spot = gap_m < OVER_SPOT_M + OVER_SPOT_PER_M * flight.height
  local sink_mps = math.min(TOUCHDOWN_MPS + DESCENT_MPS_PER_M * flight.height, FASTEST_DESCENT_MPS)
  return level, over_spot and -sink_mps or 0
end

---@param climb_mps number
---@return number
local function collective_for(climb_mps)
  local short_mps = climb_mps - flight.climb
  local lift = trim + COLLECTIVE_PER_MPS * short_mps - COLLECTIVE_PER_MPS2 * rising_mps2
  trim = math.max(0, math.min(trim + TRIM_PER_MPS_S * limit(short_mps, TRIMMED_WITHIN_MPS) * TICK_S, 1))
  return math.max(0, math.min(lift / math.max(vector.dot(roof, up), math.cos(hover.limits.tilt)), 1))
end

---@param level Vector The velocity that it wants.
---@return number
local function pedal_for(level)
  if faced_point then
    kept_heading = vector.sub(faced_point, flight.pos)
  elseif vector.length(level) > WEATHERCOCK_MPS then
    kept_heading = level
  end
  kept_heading = kept_heading or nose
  local off =
    guidance.heading_error(flight.quat, flight.pos, vector.add_scaled(flight.pos, kept_heading, 100))
  return limit(PEDAL_PER_RAD * off - PEDAL_PER_RAD_S * rates.yaw, 1)
end

--- Flies the orders for this tick. Add `trigger`, `release` and the like to the table.
---@return Controls
function hover.controls()
  if flight.landed then
    return { gear_down = true }
  end
  local level, climb_mps = wanted_motion()
  local push = vector.scale(vector.sub(level, vector.level(flight.vel, flight.pos)), MPS2_PER_MPS)
  push = shortened(push, GRAVITY_MPS2 * math.tan(hover.limits.tilt))
  local wanted_roof = vector.unit(vector.add_scaled(push, up, GRAVITY_MPS2))
  return {
    throttle = collective_for(climb_mps),
    aileron = limit(STICK_PER_RAD * vector.dot(wanted_roof, right) - STICK_PER_RAD_S * rates.roll, 1),
    elevator = limit(-STICK_PER_RAD * vector.dot(wanted_roof, nose) - STICK_PER_RAD_S * rates.pitch, 1),
    rudder = pedal_for(level),
    gear_down = landing,
  }
end

return hover
