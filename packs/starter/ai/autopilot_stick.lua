-- The autopilot's hands: from wanted roll, pitch and yaw rates to aileron, elevator and rudder.
--
-- It knows nothing of the aircraft. On each tick it compares the angular acceleration that it got
-- with the one it wants, and moves the stick *from where it was* by the difference. Trim, stability
-- and damping are all in that measurement already, so one number an axis is enough: how much
-- acceleration a unit of stick buys. A twitch of the controls, once, measures it.

local TICKS_PER_S = 60
--- How quickly a rate is reached, in 1/s.
local ROLL_RESPONSE, PITCH_RESPONSE, YAW_RESPONSE = 12, 14, 7
--- The share of each correction that is made in one tick. Under 1 forgives a poor measurement.
local STEP = 0.6

local TWITCH = 0.2
local TWITCH_MIN_PRESSURE_PA = 2000
--- Powers are rad/s² for each unit of stick and each pascal. Less than this is a failed measurement.
local LEAST_POWER = 4e-6
--- An aircraft with less pitch power than this is a heavy one, and is not built to pull hard.
local HEAVY_PITCH_POWER = 1e-4
local NIMBLE_AIRFRAME_G = 7.3

---@param flight Flight
---@param controls Controls
return function(flight, controls)
  -- Until they are measured, the powers are guessed high: that is sluggish, where low is unstable.
  local roll_power, pitch_power, yaw_power = 1.5e-3, 7e-4, 2e-4
  local last_roll, last_pitch, last_yaw = 0, 0, 0
  local twitch_after_s, samples = 0.02, nil

  --- The middle sample had the twitch in it, and its neighbours show what would have happened without.
  local function measure_powers()
    local powers = {}
    for axis = 1, 3 do
      local extra = samples[3][axis] - (samples[2][axis] + samples[4][axis]) / 2
      powers[axis] = extra / (TWITCH * flight.pressure)
    end
    samples = nil
    if math.min(powers[1], powers[2], powers[3]) < LEAST_POWER then
      twitch_after_s = flight.time + 1
      return
    end
    roll_power, pitch_power, yaw_power = powers[1], powers[2], powers[3]
    twitch_after_s = math.huge
    if pitch_power > HEAVY_PITCH_POWER then
      flight.airframe_g = NIMBLE_AIRFRAME_G
    end
  end

  --- Three ticks: stick still, stick moved, stick back.
  local function twitch(roll_change, pitch_change, yaw_change)
    samples = samples or { elevator = math.max(0, math.min(controls.elevator, 1 - TWITCH)) }
    samples[#samples + 1] = { roll_change, pitch_change, yaw_change }
    local offset = #samples == 2 and TWITCH or 0
    controls.aileron, controls.elevator, controls.rudder = offset, samples.elevator + offset, offset
    if #samples == 4 then
      measure_powers()
    end
  end

  --- Moves the controls toward these rates, in rad/s.
  ---@param roll number
  ---@param pitch number
  ---@param yaw number
  ---@param hold_yaw boolean True forces the yaw rate. False lets the fin find the airflow, wind included.
  return function(roll, pitch, yaw, hold_yaw)
    local roll_now, pitch_now, yaw_now = flight.roll_rate, flight.pitch_rate, flight.yaw_rate
    local roll_change = (roll_now - last_roll) * TICKS_PER_S
    local pitch_change = (pitch_now - last_pitch) * TICKS_PER_S
    local yaw_change = (yaw_now - last_yaw) * TICKS_PER_S
    last_roll, last_pitch, last_yaw = roll_now, pitch_now, yaw_now

    local pressure = flight.pressure
    if
      samples or (flight.time > twitch_after_s and pressure > TWITCH_MIN_PRESSURE_PA and flight.height > 5)
    then
      return twitch(roll_change, pitch_change, yaw_change)
    end

    local step = STEP / pressure
    local aileron = controls.aileron + (ROLL_RESPONSE * (roll - roll_now) - roll_change) * step / roll_power
    local elevator = controls.elevator
      + (PITCH_RESPONSE * (pitch - pitch_now) - pitch_change) * step / pitch_power
    local rudder
    if hold_yaw then
      rudder = controls.rudder + (PITCH_RESPONSE * (yaw - yaw_now) - yaw_change) * step / yaw_power
    else
      rudder = YAW_RESPONSE * (yaw - yaw_now) / (pressure * yaw_power)
    end
    controls.aileron = aileron > 1 and 1 or aileron < -1 and -1 or aileron
    controls.elevator = elevator > 1 and 1 or elevator < -1 and -1 or elevator
    controls.rudder = rudder > 1 and 1 or rudder < -1 and -1 or rudder
  end
end
