-- The autopilot's speed hold. An engine takes seconds to spool, so the throttle answers to the speed
-- that the aircraft will soon have, and a slow trim finds the setting that holds it.

local LOOK_AHEAD_S = 3
local THROTTLE_PER_MPS = 0.07
local TRIM_PER_MPS_S = 0.008
local AFTERBURNER_BELOW_MPS = 12
local SPEEDBRAKE_ABOVE_MPS = 12

local max, min = math.max, math.min

---@param flight Flight
---@param limits Limits
---@param controls Controls
return function(flight, limits, controls)
  local trim, last_speed, last_time = 0.5, 0, -math.huge

  ---@param wanted_mps number
  return function(wanted_mps)
    local speed, seconds = flight.speed, flight.time - last_time
    local gaining = last_speed > 0 and (speed - last_speed) / seconds or 0
    last_speed, last_time = speed, flight.time

    local short = wanted_mps - speed - gaining * LOOK_AHEAD_S
    local throttle = trim + THROTTLE_PER_MPS * short
    if throttle > 0 and throttle < 1 then
      trim = trim + TRIM_PER_MPS_S * short * min(seconds, 0.1)
    end
    controls.throttle = max(0, min(throttle, 1))
    controls.speedbrake = max(0, min((-short - SPEEDBRAKE_ABOVE_MPS) / SPEEDBRAKE_ABOVE_MPS, 1))
    controls.afterburner = limits.afterburner
      and wanted_mps - speed > (controls.afterburner and 2 or AFTERBURNER_BELOW_MPS)
  end
end
