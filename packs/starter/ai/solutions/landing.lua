-- Land at Haven, and stop.

local autopilot = require("autopilot")
local runway = require("runway")

local APPROACH_MPS, SLOPE, AIM_POINT_M = 85, 0.095, 250

local flight = autopilot.flight

---@param controls Controls
local function next_tick(controls)
  controls.gear_down = true
  autopilot.update(coroutine.yield(controls))
end

---@param state State
function ai_main(state)
  autopilot.update(state)
  local strip = runway.nearest(flight.pos)
  autopilot.limits.clearance = 0
  autopilot.hold_speed(APPROACH_MPS)

  while flight.height > 0.3 do
    local along_m = runway.locate(strip, flight.pos)
    local high_m = flight.altitude - strip.elevation_m - (AIM_POINT_M - along_m) * SLOPE
    local sink_mps = SLOPE * flight.speed + 0.2 * high_m
    if flight.height < 20 then
      sink_mps = math.max(1, flight.height / 3)
    end
    autopilot.hold_climb(-sink_mps)
    autopilot.steer_to(runway.point(strip, along_m + 800))
    next_tick(autopilot.controls())
  end

  while true do
    local controls = { throttle = 0, wheel_brake = 1 }
    runway.roll(strip, flight, controls, 0)
    next_tick(controls)
  end
end
