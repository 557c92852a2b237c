-- The autopilot's flying: from "turn this much, climb that fast" or "nose on that point" to roll,
-- pitch and yaw rates.
--
-- A wing can only pull toward the canopy, and the rudder cannot bend the flight path at all. So
-- every law here does the same two things: roll the lift to where the aircraft must go, then pull.

local GRAVITY_MPS2 = 9.80665
--- The g that a typical wing gains for each radian of angle of attack and each pascal.
local LIFT_SLOPE = 1.2e-3

-- How quickly each error is closed, in 1/s.
local G_GAIN, AOA_GAIN, CLIMB_GAIN, TURN_GAIN = 3, 4, 0.9, 0.5
local NOSE_GAIN, PATH_GAIN = 5, 0.9

local CRUISE_ROLL_RATE, COMBAT_ROLL_RATE = 1.2, 3.2
--- Rolling at an angle of attack takes yaw, and the rudder can only supply so much of it, in rad/s.
local ROLL_YAW_RATE = 0.45
--- The share of a change in the wanted roll rate that is taken up in a tick. Orders come in steps.
local ROLL_SMOOTHING = 0.2
local PUSH_AOA = -0.12
--- Within this angle of the aim point the rudder helps to aim.
local FINE_AIM = 0.12
local MOST_AIMING_SIDESLIP = 0.15

local sqrt, atan, cos = math.sqrt, math.atan, math.cos

---@param flight Flight
---@param limits Limits
---@param to_body fun(x: number, y: number, z: number): number, number, number
---@param move_stick fun(roll: number, pitch: number, yaw: number, hold_yaw: boolean)
return function(flight, limits, to_body, move_stick)
  local steering = {}
  local smooth_roll = 0

  --- Flies a roll rate and a pitch rate, keeping inside the limits of g and angle of attack.
  ---@param roll number
  ---@param pitch number|nil Nil pulls `wanted_g` instead.
  ---@param wanted_g number With a pitch rate, the least g to allow.
  ---@param yaw? number Nil keeps the turn coordinated.
  local function fly(roll, pitch, wanted_g, yaw)
    local g, aoa = flight.g, flight.aoa
    local turn_per_g = GRAVITY_MPS2 / flight.speed
    local path_rate = (g - flight.up_lift) * turn_per_g
    local rate_per_g = G_GAIN / (LIFT_SLOPE * flight.pressure) + turn_per_g

    -- Pitching as fast as the path bends holds g steady. Anything more loads the wing.
    local load = (wanted_g - g) * rate_per_g
    if pitch and pitch - path_rate > load then
      load = pitch - path_rate
    end
    local most_g = flight.airframe_g
    if limits.g < most_g and not flight.pulling_up then
      most_g = limits.g
    end
    local g_room, aoa_room = (most_g - g) * rate_per_g, (limits.aoa - aoa) * AOA_GAIN
    local push_room = (PUSH_AOA - aoa) * AOA_GAIN
    load = load < push_room and push_room or load
    load = load > g_room and g_room or load
    load = load > aoa_room and aoa_room or load

    if aoa * roll > ROLL_YAW_RATE or aoa * roll < -ROLL_YAW_RATE then
      roll = roll * ROLL_YAW_RATE / math.abs(aoa * roll)
    end
    smooth_roll = smooth_roll + ROLL_SMOOTHING * (roll - smooth_roll)

    -- This yaw rate keeps the sideslip as it is. Aiming may depart from it, up to a limit of sideslip.
    local coordinated = flight.roll_rate * aoa - flight.up_right * turn_per_g
    if yaw then
      local least = coordinated - AOA_GAIN * (MOST_AIMING_SIDESLIP - flight.sideslip)
      local most = coordinated + AOA_GAIN * (MOST_AIMING_SIDESLIP + flight.sideslip)
      yaw = yaw > most and most or yaw < least and least or yaw
    end
    move_stick(smooth_roll, path_rate + load, yaw or coordinated, yaw ~= nil)
  end

  --- The roll rate that closes a bank error. Heavy aircraft cannot stop a quick roll.
  local function roll_rate_for(bank_error, most)
    local rate = bank_error * (flight.airframe_g > 3 and 3.3 or 1.5)
    return rate > most and most or rate < -most and -most or rate
  end

  --- Flies a roll rate and a g.
  ---@param roll_rate number
  ---@param g number
  function steering.stick(roll_rate, g)
    fly(roll_rate, nil, g)
  end

  --- Upright flight. The climb is served first, and the turn gets the lift that is left.
  ---@param climb number m/s.
  ---@param heading_error number
  ---@param turn_rate number The steady turn, in rad/s, that holds the error at zero.
  function steering.cruise(climb, heading_error, turn_rate)
    local speed, available, bank = flight.speed, flight.available_g, flight.bank
    local up_lift, up_right = flight.up_lift, flight.up_right
    local urgent = flight.pulling_up or flight.climb < -0.35 * speed

    local upward = sqrt(up_lift * up_lift + up_right * up_right)
      + CLIMB_GAIN * (climb - flight.climb) / GRAVITY_MPS2
    local most_upward = (urgent or available < 2) and available or 2
    upward = upward > most_upward and most_upward or upward
    -- Some lift is always kept, to turn with.
    upward = upward < 0.4 and 0.4 or upward

    local sideways = (turn_rate + TURN_GAIN * heading_error) * speed / GRAVITY_MPS2
    local spare = 0.9 * available * available - upward * upward
    spare = spare > 0 and sqrt(spare) or 0
    sideways = sideways > spare and spare or sideways < -spare and -spare or sideways
    local wanted_bank, most_bank = atan(sideways, upward), limits.bank
    wanted_bank = wanted_bank > most_bank and most_bank
      or wanted_bank < -most_bank and -most_bank
      or wanted_bank

    -- Pulling while inverted dives, so the pull waits for the roll.
    local upright = cos(bank)
    local g = upright > 0.17 and upward / upright or 0
    if bank > most_bank + 0.1 or bank < -most_bank - 0.1 then
      g = upright > 0 and upward * upright or 0
    end
    fly(roll_rate_for(wanted_bank - bank, urgent and COMBAT_ROLL_RATE or CRUISE_ROLL_RATE), nil, g)
  end

  --- Points the nose, or the flight path, along a line of sight that may be swinging.
  ---@param x number The line of sight in world axes, of any length; then its rate of change.
  ---@param with_path boolean
  ---@param crab number How far to the right of the nose to keep the flight path.
  function steering.point(x, y, z, x_rate, y_rate, z_rate, with_path, crab)
    local range = sqrt(x * x + y * y + z * z) + 1e-6
    local opening = (x * x_rate + y * y_rate + z * z_rate) / (range * range)
    local ahead, above, right = to_body(x, y, z)
    local _, swing_up, swing_right = to_body(x_rate, y_rate, z_rate)
    swing_up, swing_right = (swing_up - above * opening) / range, (swing_right - right * opening) / range

    local sideslip = flight.sideslip
    if with_path then
      above, right = above + ahead * flight.aoa, right - ahead * sideslip
    end
    local across = sqrt(above * above + right * right) + 1e-9
    local off = atan(across, ahead)
    local error_up, error_right = off * above / across, off * right / across
    flight.aim_error = off
    if ahead < 0 then
      swing_up, swing_right = 0, 0
    end

    -- The lift that is needed, in g: it follows the swing, closes the error and carries the weight.
    local g_per_turn = flight.speed / GRAVITY_MPS2
    local gain = with_path and 2 * PATH_GAIN or PATH_GAIN
    local path_error = with_path and error_right or error_right - sideslip + crab
    local lift_up = (swing_up + gain * error_up) * g_per_turn + flight.up_lift
    local lift_right = (swing_right + gain * path_error) * g_per_turn + flight.up_right

    -- Close to the aim, a little push is better than a half roll, unless that roll is to upright.
    local fine = off < FINE_AIM
    local keep_lift = fine and lift_up < 1 and lift_up > (flight.up_lift > -0.3 and -3.5 or 0)
    local bank_error = atan(lift_right, keep_lift and 1 or lift_up)
    -- Near a half roll either way will do, so keep to the one already begun.
    if (bank_error > 2.6 or bank_error < -2.6) and bank_error * flight.roll_rate < -1 then
      bank_error = -bank_error
    end
    local roll = roll_rate_for(bank_error, COMBAT_ROLL_RATE)
    local least_g = fine and -0.3 * flight.airframe_g or 0

    if with_path then
      return fly(roll, nil, lift_up > least_g and lift_up or least_g)
    end
    fly(roll, swing_up + NOSE_GAIN * error_up, least_g, fine and swing_right + NOSE_GAIN * error_right or nil)
  end

  return steering
end
