-- A whole sortie with nothing in the middle: it asks the tower, takes off, climbs to 3,200 m, comes
-- back, lands and stops. It flies any jet, and one that starts in the air makes for the nearest runway.
--
-- Try: put something of your own between `climb` and `landing.fly`. Switch ATC off in the run
-- settings, or hold departures from the console: atc_hold starter:haven on

local autopilot = require("autopilot")
local dev = require("dev")
local landing = require("landing")
local runway = require("runway")
local takeoff = require("takeoff")

local CLIMB_SPEED_MPS, CLIMB_RADIUS_M = 175, 3000

local flight = autopilot.flight

--- Climbs in a circle beside the runway, which keeps it near home and clear of the hills.
---@param strip Runway
local function climb(strip)
  dev.mode("climb")
  local top_m = dev.param("top of climb (m)", 3200, 1000, 6000)
  autopilot.orbit(
    runway.point(strip, strip.length_m, strip.side * CLIMB_RADIUS_M),
    CLIMB_RADIUS_M,
    strip.side < 0
  )
  autopilot.hold_altitude(top_m + 20)
  autopilot.hold_speed(CLIMB_SPEED_MPS)
  while flight.altitude < top_m do
    autopilot.update(coroutine.yield(autopilot.controls()))
  end
end

---@param state State
function ai_main(state)
  autopilot.update(state)
  local strip = runway.nearest(flight.pos)
  if takeoff.is_parked() then
    strip = runway.under(flight.pos, flight.quat)
    takeoff.fly(strip)
  end
  climb(strip)
  landing.fly(strip)
  print(string.format("stopped %.0f m down the runway", (runway.locate(strip, flight.pos))))
  landing.park()
end
