-- An autopilot for any aircraft. It uses only `state` and `guidance`, so it runs in the game too.
--
--   local autopilot = require("autopilot")
--
--   function compute_control(state)
--     autopilot.update(state)                -- first, on every tick
--     autopilot.hold_heading(math.rad(90))   -- orders stand until they are replaced
--     autopilot.hold_altitude(3000)
--     autopilot.hold_speed(200)
--     return autopilot.controls()            -- last, on every tick
--   end
--
-- With no orders it flies straight on at the height and speed it started with. Whatever the orders,
-- it keeps within `autopilot.limits` and pulls up before it meets the ground.

-- `require` runs a file anew each time, but an aircraft has one autopilot for all its modules.
if SHARED_AUTOPILOT then
  return SHARED_AUTOPILOT
end

local vector = require("vector")
local instruments = require("autopilot_instruments")

local EARTH_RADIUS_M = 6371000
local TICK_S = 1 / 60
--- The ground and the throttle need attention only on every sixth tick.
local SLOW_TICKS = 6
local LEAST_STEERING_SPEED_MPS = 25
local STEEPEST_CLIMB, STEEPEST_PULL_UP, STEEPEST_DESCENT = 0.3, 0.65, 0.25 -- sines of the path angle

local sqrt, max, min = math.sqrt, math.max, math.min
local heading_error = guidance.heading_error

--- Change these at any time.
---@class Limits
local limits = {
  g = 5, -- never more than `flight.airframe_g`, whatever is asked
  bank = math.rad(60), -- in upright flight; `aim_at`, `fly_along` and `manoeuvre` ignore it
  aoa = 0.22, -- radians; 0.22 is short of the stall on any wing
  clearance = 300, -- m above the ground; 0 turns ground avoidance off, to land
  afterburner = true, -- whether `hold_speed` may light it
  g_trust = 0.4, -- the share of each g reading that is believed; less chases turbulence less, and lags
}

local flight, read_instruments, to_body = instruments.flight, instruments.read, instruments.to_body
---@type Controls
local controls = { aileron = 0, elevator = 0, rudder = 0, throttle = 1, speedbrake = 0, afterburner = false }

local move_stick = require("autopilot_stick")(flight, controls)
local steering = require("autopilot_steering")(flight, limits, to_body, move_stick)
local safety = require("autopilot_safety")(flight, limits)
local hold_speed = require("autopilot_throttle")(flight, limits, controls)

local autopilot = { flight = flight, limits = limits, to_body = to_body }

local ticks, last_hp = -1, nil

-- The standing orders. `law` flies them; the others are its arguments.
local law
local target, target_velocity, target_acceleration, target_time
local wanted_altitude, wanted_climb, wanted_speed, wanted_throttle, wanted_afterburner
local orbit_radius, orbit_sense, turn_rate, stick_roll, stick_g, crab = 0, 1, 0, 0, 1, 0

local NOT_AIMING = math.pi
local STILL = { x = 0, y = 0, z = 0 }

-- Laws ------------------------------------------------------------------------------------------

--- The climb rate that closes a height error and can still be stopped in time.
local function climb_to_close(error_m)
  if error_m > 80 then
    return sqrt(5 * error_m)
  end
  return error_m < -80 and -sqrt(-5 * error_m) or 0.25 * error_m
end

--- Keeps a climb to what the speed can pay for. A wing with no lift to spare must go down.
local function affordable(climb, steepest)
  local slope = 0.4 * (flight.wing_g - 1.15)
  slope = slope > steepest and steepest or slope < -0.15 and -0.15 or slope
  if slope < 0.03 and flight.height < 100 then
    slope = 0.03
  end
  local most, least = slope * flight.speed, -STEEPEST_DESCENT * flight.speed
  return climb > most and most or climb < least and least or climb
end

--- Upright flight toward a point, or with no point a steady turn, at the ordered altitude or climb.
local function cruise(point, steady_turn)
  local altitude = flight.altitude
  local climb = wanted_climb or climb_to_close(wanted_altitude - altitude)
  if limits.clearance > 0 then
    local to_clear = climb_to_close(flight.terrain + limits.clearance - altitude)
    climb = to_clear > climb and to_clear or climb
  end
  local off = 0
  if point then
    -- In a bank the nose points inside the flight path, and it is the path that must get there.
    off = heading_error(flight.quat, flight.pos, point)
      - flight.aoa * flight.up_right
      - flight.sideslip * flight.up_lift
  end
  steering.cruise(affordable(climb, STEEPEST_CLIMB), off, steady_turn)
end

local function turn_law()
  cruise(nil, turn_rate)
end

local function point_law()
  cruise(target, 0)
end

local function heading_law()
  cruise(vector.add_scaled(flight.pos, target, 3000), 0)
end

--- Steers along the tangent, bent toward the circle by how far off it the aircraft is.
local function orbit_law()
  local pos = flight.pos
  local ux, uy, uz = pos.x / EARTH_RADIUS_M, pos.y / EARTH_RADIUS_M + 1, pos.z / EARTH_RADIUS_M
  local x, y, z = pos.x - target.x, pos.y - target.y, pos.z - target.z
  local tx, ty, tz = y * uz - z * uy, z * ux - x * uz, x * uy - y * ux
  local distance = sqrt(tx * tx + ty * ty + tz * tz) + 1
  local inward = (distance - orbit_radius) / (6 * flight.speed)
  local along = orbit_sense * 1500 / (distance * sqrt(1 + inward * inward))
  local across = -inward * along * orbit_sense
  local ahead = {
    x = pos.x + tx * along + (uy * tz - uz * ty) * across,
    y = pos.y + ty * along + (uz * tx - ux * tz) * across,
    z = pos.z + tz * along + (ux * ty - uy * tx) * across,
  }
  cruise(ahead, orbit_sense * flight.speed / (orbit_radius * (1 + inward * inward)))
end

--- Matches the velocity of a moving point, plus a little toward it.
local function follow_law()
  local seconds = flight.time - target_time
  local velocity = vector.add_scaled(target_velocity, target_acceleration, seconds)
  local gap = vector.sub(vector.add_scaled(target, target_velocity, seconds), flight.pos)
  local speed = max(vector.length(velocity), 1)
  local behind = vector.dot(gap, velocity) / speed
  local up = vector.up(flight.pos)
  wanted_speed = speed + max(-0.25 * speed, min(0.1 * behind, sqrt(2 * math.abs(behind))))
  wanted_climb = vector.dot(velocity, up) + climb_to_close(vector.dot(gap, up))
  local ahead = vector.add_scaled(gap, velocity, 6 + max(0, -behind) / speed)
  local leader_turn = vector.dot(target_acceleration, vector.cross(velocity, up)) / (speed * speed)
  cruise(vector.add(flight.pos, ahead), leader_turn)
end

local function aim_law()
  -- A gun fires after its aircraft has moved and before its target has, so aim one tick back.
  local seconds = flight.time - target_time - TICK_S
  local pos, vel, velocity, acceleration = flight.pos, flight.vel, target_velocity, target_acceleration
  local dx, dy, dz = acceleration.x * seconds, acceleration.y * seconds, acceleration.z * seconds
  local vx, vy, vz = velocity.x, velocity.y, velocity.z
  steering.point(
    target.x + (vx + dx / 2) * seconds - pos.x,
    target.y + (vy + dy / 2) * seconds - pos.y,
    target.z + (vz + dz / 2) * seconds - pos.z,
    vx + dx - vel.x,
    vy + dy - vel.y,
    vz + dz - vel.z,
    false,
    crab
  )
end

local function path_law()
  steering.point(target.x, target.y, target.z, 0, 0, 0, true, 0)
end

local function stick_law()
  steering.stick(stick_roll, stick_g)
end

--- Leaves a law that had the pitch to itself, and levels off unless told otherwise.
local function fly_upright(new_law)
  if law == follow_law or not (wanted_altitude or wanted_climb) then
    wanted_altitude, wanted_climb = ticks >= 0 and flight.altitude or nil, nil
  end
  law = new_law
end

local function fly_freely(new_law)
  law, wanted_altitude, wanted_climb = new_law, nil, nil
end

local function is_upright()
  return law == turn_law or law == point_law or law == heading_law or law == orbit_law
end

law = turn_law

-- Orders ----------------------------------------------------------------------------------------

--- Holds a course over the ground.
---@param bearing number Radians: 0 is north and pi / 2 is east.
function autopilot.hold_heading(bearing)
  target = vector.from_bearing(bearing, flight.pos)
  fly_upright(heading_law)
end

--- Holds a steady turn. 0 flies straight on.
---@param rate number rad/s, positive to the right.
function autopilot.hold_turn(rate)
  turn_rate = rate
  fly_upright(turn_law)
end

--- Turns toward a point, whatever its altitude.
---@param point Vector
function autopilot.steer_to(point)
  target = point
  fly_upright(point_law)
end

--- Circles a point, whatever its altitude. A circle too tight for the limits comes out wider.
---@param centre Vector
---@param radius_m number
---@param anticlockwise? boolean Seen from above.
function autopilot.orbit(centre, radius_m, anticlockwise)
  target, orbit_radius, orbit_sense = centre, max(radius_m, 1), anticlockwise and -1 or 1
  fly_upright(orbit_law)
end

---@param altitude_m number Above sea level.
function autopilot.hold_altitude(altitude_m)
  if not is_upright() then
    autopilot.hold_turn(0)
  end
  wanted_altitude, wanted_climb = altitude_m, nil
end

---@param climb_mps number Negative descends.
function autopilot.hold_climb(climb_mps)
  if not is_upright() then
    autopilot.hold_turn(0)
  end
  wanted_altitude, wanted_climb = nil, climb_mps
end

--- Turns toward a point and climbs or descends to it.
---@param point Vector
function autopilot.fly_to(point)
  autopilot.steer_to(point)
  autopilot.hold_altitude(guidance.altitude(point))
end

--- Joins a moving point, such as a place in a formation, and stays on it. It works the throttle too.
---@param point Vector Where it is now.
---@param velocity Vector
---@param acceleration? Vector Keeps the place through a turn.
function autopilot.follow(point, velocity, acceleration)
  target, target_velocity, target_acceleration, target_time =
    point, velocity, acceleration or STILL, flight.time
  wanted_throttle = nil
  fly_freely(follow_law)
end

--- Puts the nose, and so the gun, on a point, rolling and pulling as far as it takes. The point moves
--- on by itself between calls. `flight.aim_error` tells how far off the nose is.
---@param point Vector Where it is now.
---@param velocity? Vector
---@param acceleration? Vector
---@param sideslip? number Radians, under 0.15: flies this far right of where the nose points.
function autopilot.aim_at(point, velocity, acceleration, sideslip)
  target, target_time, crab = point, flight.time, sideslip or 0
  target_velocity, target_acceleration = velocity or STILL, acceleration or STILL
  fly_freely(aim_law)
end

--- Puts the flight path, and so a rocket, along a direction, rolling and pulling as far as it takes.
---@param direction Vector Of any length.
function autopilot.fly_along(direction)
  target = direction
  fly_freely(path_law)
end

--- Rolls and pulls, for aerobatics: (0, 4) is a loop and (2, 2) a barrel roll.
---@param roll_rate number rad/s, positive to the right.
---@param g number
function autopilot.manoeuvre(roll_rate, g)
  stick_roll, stick_g = roll_rate, g
  fly_freely(stick_law)
end

--- Holds a speed over the ground with the throttle, the afterburner and the speedbrake.
---@param speed_mps number
function autopilot.hold_speed(speed_mps)
  wanted_speed, wanted_throttle = speed_mps, nil
end

--- Sets the power by hand.
---@param throttle number 0 to 1.
---@param afterburner? boolean
function autopilot.hold_throttle(throttle, afterburner)
  wanted_throttle, wanted_afterburner = throttle, afterburner or false
end

-- Each tick -------------------------------------------------------------------------------------

--- Reads the instruments. Call it once on every tick, before any order.
---@param state State
---@return Flight
function autopilot.update(state)
  ticks = ticks + 1
  flight.time = ticks * TICK_S
  read_instruments(state, limits.g_trust)
  if state.hp ~= last_hp then
    last_hp = state.hp
    safety.note_damage(last_hp)
  end
  if ticks % SLOW_TICKS == 1 then
    safety.watch(SLOW_TICKS * TICK_S)
  end
  if ticks <= 1 then
    if is_upright() then
      fly_upright(law)
    end
    wanted_speed = wanted_speed or ticks == 1 and flight.speed or nil
  end
  controls.trigger, controls.release = false, false
  return flight
end

local function set_power()
  if flight.pulling_up and flight.wing_g < flight.airframe_g then
    controls.throttle, controls.afterburner, controls.speedbrake = 1, limits.afterburner, 0
  elseif wanted_throttle then
    controls.throttle, controls.afterburner, controls.speedbrake = wanted_throttle, wanted_afterburner, 0
  else
    hold_speed(wanted_speed)
  end
end

--- Flies the orders for this tick. The table is the same each time: add `trigger`, `gear_down` and
--- the like to it. `trigger` and `release` are cleared on each tick, and other fields stay.
---@return Controls
function autopilot.controls()
  flight.aim_error = NOT_AIMING
  if flight.speed < LEAST_STEERING_SPEED_MPS then
    controls.aileron, controls.elevator, controls.rudder = 0, 0, 0
  elseif flight.pulling_up then
    local short_m = flight.terrain + limits.clearance - flight.altitude
    steering.cruise(affordable(max(30, 0.5 * short_m), STEEPEST_PULL_UP), 0, 0)
  else
    law()
  end
  if ticks % SLOW_TICKS == 1 then
    set_power()
  end
  return controls
end

SHARED_AUTOPILOT = autopilot
return autopilot
