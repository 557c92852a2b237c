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
local CLEARANCE_M, LOW_CLEARANCE_M, GROUND_SHY_M = 350, 100, 350
local STEEPEST = 0.3

limits.g, limits.bank = 7, math.rad(72)

return function(steer)
  local aircraft = {}
  local aiming, manual = false, nil

  ---@param speed number|nil
  local function set_speed(speed)
    local cruise = steer.cruise_speed
    speed = math.max(SLOW_SHARE * cruise, SLOWEST_MPS, math.min(speed or cruise, DASH_SHARE * cruise))
    local share = math.max(0, math.min((flight.pressure - SLOW_PA) / (FAST_PA - SLOW_PA), 1))
    limits.aoa = THRIFTY_AOA + (HARD_AOA - THRIFTY_AOA) * share
    limits.afterburner = speed > steer.top_speed or flight.speed < 0.85 * speed or flight.pulling_up
    limits.clearance = steer.low and LOW_CLEARANCE_M or CLEARANCE_M
    autopilot.hold_speed(speed)
    aiming, manual = false, nil
  end

  function aircraft.fly_to(point, speed)
    autopilot.fly_to(point)
    set_speed(speed)
  end

  function aircraft.fly_along(direction, speed)
    local up = vector.up(flight.pos)
    local slope = vector.dot(vector.unit(direction), up)
    local lowest = flight.margin < 2 * GROUND_SHY_M and 0.05 or -STEEPEST
    local highest = flight.pressure < 1.5 * SLOW_PA and 0.05 or STEEPEST
    local level = vector.unit(vector.level(direction, flight.pos))
    autopilot.fly_along(vector.add_scaled(level, up, math.max(lowest, math.min(slope, highest))))
    set_speed(speed)
  end

  function aircraft.aim_at(point, velocity, speed)
    local too_low = not steer.low and flight.margin < GROUND_SHY_M
    if flight.pressure < SLOW_PA or (too_low and guidance.altitude(point) < flight.altitude) then
      return aircraft.fly_along(vector.sub(point, flight.pos), steer.DASH)
    end
    autopilot.aim_at(point, velocity)
    set_speed(speed)
    aiming = true
  end

  function aircraft.follow(point, velocity)
    set_speed(steer.DASH)
    autopilot.follow(point, velocity)
  end

  function aircraft.orbit(centre, radius, speed)
    autopilot.orbit(centre, radius)
    autopilot.hold_altitude(guidance.altitude(centre))
    set_speed(speed)
  end

  function aircraft.hold(point)
    aircraft.orbit(point, steer.turn_radius, 0.8 * steer.cruise_speed)
  end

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

  function aircraft.controls()
    local controls = autopilot.controls()
    steer.aim_error = aiming and flight.aim_error or math.pi
    return manual or controls
  end

  return aircraft
end
