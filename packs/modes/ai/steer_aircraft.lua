-- `steer` for an aircraft: the starter pack's autopilot, with care for its speed and the ground.

local autopilot = require("autopilot")
local vector = require("vector")

local flight, limits = autopilot.flight, autopilot.limits

local SLOWEST_MPS = 140
--- The speed that it starts at is its cruise. These are shares of that.
local TOP_SHARE, DASH_SHARE, SLOW_SHARE = 1.2, 1.45, 0.7
local TURN_MPS2 = 45
--- Angle of attack buys turn and costs speed, so more is allowed as the dynamic pressure rises.
local THRIFTY_AOA, HARD_AOA, SLOW_PA, FAST_PA = 0.16, 0.29, 5000, 12000
--- With a shot nearly there, it spends all that it has.
local NEARLY_AIMED, SHOOTING_AOA = 0.6, 0.36
local CLEARANCE_M, LOW_CLEARANCE_M, GROUND_SHY_M = 350, 40, 350
--- As a slope.
local STEEPEST = 0.3
--- Orders come in steps, which would saw at the stick. This share of a step is taken up in a tick.
local EASING = 0.1
--- Below this share of the speed that is wanted, it lights the afterburner.
local LAGGING_SHARE = 0.85
--- Near the ground it climbs at least at this slope; and under this share of `SLOW_PA`, at most.
local SHALLOW, TIRED_SHARE = 0.05, 1.5
--- It holds at this share of its cruise.
local HOLD_SHARE = 0.8

limits.g, limits.bank = 7, math.rad(72)

---@param steer table
return function(steer)
  local aircraft = {}
  local aiming, manual = false, nil
  --- The direction of `fly_along`, and the one being flown, which eases toward it.
  local wanted_course, course

  ---@param speed number|nil
  local function set_speed(speed)
    local cruise = steer.cruise_speed
    speed = math.max(SLOW_SHARE * cruise, SLOWEST_MPS, math.min(speed or cruise, DASH_SHARE * cruise))
    local share = math.max(0, math.min((flight.pressure - SLOW_PA) / (FAST_PA - SLOW_PA), 1))
    limits.aoa = THRIFTY_AOA + (HARD_AOA - THRIFTY_AOA) * share
    limits.afterburner = speed > steer.top_speed or flight.speed < LAGGING_SHARE * speed or flight.pulling_up
    limits.clearance = steer.low and LOW_CLEARANCE_M or CLEARANCE_M
    autopilot.hold_speed(speed)
    aiming, manual, wanted_course = false, nil, nil
  end

  ---@param point Vector
  ---@param speed number|nil
  function aircraft.fly_to(point, speed)
    autopilot.fly_to(point)
    set_speed(speed)
  end

  ---@param direction Vector
  ---@param speed number|nil
  function aircraft.fly_along(direction, speed)
    local up = vector.up(flight.pos)
    local slope = vector.dot(vector.unit(direction), up)
    local lowest = flight.margin < 2 * GROUND_SHY_M and SHALLOW or -STEEPEST
    local highest = flight.pressure < TIRED_SHARE * SLOW_PA and SHALLOW or STEEPEST
    local level = vector.unit(vector.level(direction, flight.pos))
    local new_course = vector.add_scaled(level, up, math.max(lowest, math.min(slope, highest)))
    course = wanted_course and course or new_course
    set_speed(speed)
    wanted_course = new_course
  end

  ---@param point Vector
  ---@param velocity Vector|nil
  ---@param speed number|nil
  ---@param acceleration Vector|nil
  function aircraft.aim_at(point, velocity, speed, acceleration)
    local too_low = not steer.low and flight.margin < GROUND_SHY_M
    if flight.pressure < SLOW_PA or (too_low and guidance.altitude(point) < flight.altitude) then
      return aircraft.fly_along(vector.sub(point, flight.pos), steer.DASH)
    end
    autopilot.aim_at(point, velocity, acceleration)
    set_speed(speed)
    limits.aoa = steer.aim_error < NEARLY_AIMED and SHOOTING_AOA or limits.aoa
    aiming = true
  end

  ---@param point Vector
  ---@param velocity Vector|nil
  function aircraft.follow(point, velocity)
    set_speed(steer.DASH)
    autopilot.follow(point, velocity)
  end

  ---@param centre Vector
  ---@param radius number
  ---@param speed number|nil
  function aircraft.orbit(centre, radius, speed)
    autopilot.orbit(centre, radius)
    autopilot.hold_altitude(guidance.altitude(centre))
    set_speed(speed)
  end

  ---@param point Vector
  function aircraft.hold(point)
    aircraft.orbit(point, steer.turn_radius, HOLD_SHARE * steer.cruise_speed)
  end

  ---@return Controls
  function aircraft.manual()
    manual = {}
    return manual
  end

  ---@param state State
  function aircraft.update(state)
    autopilot.update(state)
    if steer.cruise_speed == 0 and flight.time > 0 then
      local cruise = math.max(flight.speed, SLOWEST_MPS)
      steer.cruise_speed, steer.top_speed = cruise, TOP_SHARE * cruise
      steer.turn_radius, steer.half_turn_s = cruise * cruise / TURN_MPS2, math.pi * cruise / TURN_MPS2
    end
  end

  ---@return Controls
  function aircraft.controls()
    if wanted_course then
      course = vector.add_scaled(course, vector.sub(wanted_course, course), EASING)
      autopilot.fly_along(course)
    end
    local controls = autopilot.controls()
    steer.aim_error = aiming and flight.aim_error or math.pi
    return manual or controls
  end

  return aircraft
end
