-- The ace with nobody in sight. A mission usually starts a pilot facing its enemy, so it holds its
-- course for a while. After that it circles, which sweeps its sensors round the whole horizon.

local autopilot = require("autopilot")
local tracks = require("tracks")

local flight, limits = autopilot.flight, autopilot.limits

local STRAIGHT_S = 45
local SEARCH_SPEED_MPS = 230
local SEARCH_RADIUS_M = 2000
local SEARCH_HEIGHT_M = 1500

limits.bank = math.rad(72)

local centre, altitude
local searched_at = 0

return function()
  if tracks.time - searched_at > 1 or (not centre and tracks.time > STRAIGHT_S) then
    centre = flight.pos
  end
  searched_at = tracks.time
  altitude = math.max(altitude or flight.altitude, flight.terrain + SEARCH_HEIGHT_M)

  limits.aoa = 0.22
  if centre then
    autopilot.orbit(centre, SEARCH_RADIUS_M)
  else
    autopilot.hold_turn(0)
  end
  autopilot.hold_altitude(altitude)
  autopilot.hold_speed(SEARCH_SPEED_MPS)
end
