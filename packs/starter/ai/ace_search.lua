-- The ace with nobody in sight. A mission usually starts a pilot facing its enemy, so it holds its
-- course for a while. If nobody was ahead, it goes back to where it began, to look the other way.
-- After that it circles, which sweeps its sensors round the whole horizon.

local autopilot = require("autopilot")
local tracks = require("tracks")
local vector = require("vector")

local flight, limits = autopilot.flight, autopilot.limits

local STRAIGHT_S = 45
local SEARCH_SPEED_MPS = 230
local SEARCH_HEIGHT_M = 1500
--- Just after a fight someone may be close behind, so the first circle is a quick one. In rad/s.
local CLEARING_TURN, CLEARING_S, SWEEPING_TURN = 0.25, 30, 0.07

local SEARCH_AOA, CLEARING_EXTRA_MPS, CLIMB_MPS = 0.2, 20, 15
--- A gap this long in the search was a fight.
local FIGHT_S = 1
--- It is back where it began once it is this near, over the ground.
local BACK_WITHIN_M = 3000

limits.bank = math.rad(78)

local searched_at, fought_at, sense = 0, nil, 1
--- Where it began, until it has been back there.
---@type Vector|nil
local began_at

return function()
  local now = tracks.time
  if now - searched_at > FIGHT_S then
    fought_at, sense = now, flight.bank < 0 and -1 or 1
  end
  began_at = searched_at == 0 and flight.pos or began_at
  searched_at = now
  local returning = began_at and not fought_at and now > STRAIGHT_S
  if
    returning and vector.distance(vector.at_altitude(began_at, flight.altitude), flight.pos) < BACK_WITHIN_M
  then
    began_at, returning = nil, false
  end

  limits.aoa = SEARCH_AOA
  if fought_at and now - fought_at < CLEARING_S then
    autopilot.hold_turn(sense * CLEARING_TURN)
    autopilot.hold_climb(0)
    autopilot.hold_speed(SEARCH_SPEED_MPS + CLEARING_EXTRA_MPS)
  else
    if returning then
      autopilot.steer_to(began_at)
    else
      autopilot.hold_turn((fought_at or now > STRAIGHT_S) and sense * SWEEPING_TURN or 0)
    end
    autopilot.hold_climb(flight.height < SEARCH_HEIGHT_M and CLIMB_MPS or 0)
    autopilot.hold_speed(SEARCH_SPEED_MPS)
  end
end
