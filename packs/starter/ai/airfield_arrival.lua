-- Joins the approach to Haven, calls the tower, and does as it is told. Once it is cleared it returns
-- an empty table, which leaves the landing to the tower. The game has no such service, so there it
-- keeps circling.
--
-- Try: call earlier with the slider. An arrival on the list, however far out, keeps every departure waiting.

local autopilot = require("autopilot")
local dev = require("dev")
local vector = require("vector")

local AIRPORT = "starter:haven"
local FIELD = vector.from_geodetic(46.5, 152.0, 20)
local THRESHOLD = vector.offset(FIELD, -1500, 0)
--- Where the approach begins, on the extended centreline.
local GATE_M = 6000
local GATE = vector.offset(THRESHOLD, -GATE_M, 0)
local ASK_AGAIN_M = 3200
local GLIDESLOPE = math.tan(math.rad(3.5))
local CRUISE_MPS, APPROACH_MPS = 120, 80
local CIRCUIT_ALTITUDE_M = 450

local flight = autopilot.flight
local east, north = vector.compass(THRESHOLD)

---@param controls Controls
local function next_tick(controls)
  autopilot.update(coroutine.yield(controls))
end

---@return number to_go_m Along the centreline to the threshold.
---@return number aside_m
local function position()
  local offset = vector.sub(flight.pos, THRESHOLD)
  return -vector.dot(offset, east), math.abs(vector.dot(offset, north))
end

local function fly_to_gate()
  dev.mode("join")
  autopilot.steer_to(GATE)
  autopilot.hold_altitude(CIRCUIT_ALTITUDE_M)
  autopilot.hold_speed(CRUISE_MPS)
  while select(2, position()) > 2500 do
    next_tick(autopilot.controls())
  end
end

local function is_told_anything()
  return atc.clearance() == "cleared_to_land" or atc.clearance() == "go_around"
end

local function can_hand_over()
  return dev.enabled and atc.clearance() == "cleared_to_land"
end

local function fly_approach()
  dev.mode("approach")
  autopilot.limits.clearance = 0
  while not is_told_anything() and flight.height > 40 do
    local to_go_m, aside_m = position()
    if
      atc.clearance() == "none" and (to_go_m < dev.param("call at (m)", 4300, 1500, 12000) or aside_m > 500)
    then
      atc.inbound(AIRPORT)
    elseif atc.clearance() == "inbound" and to_go_m < ASK_AGAIN_M then
      atc.request_landing(AIRPORT)
    end
    autopilot.steer_to(vector.offset(THRESHOLD, 1200 - to_go_m, 0))
    autopilot.hold_altitude(math.min(35 + to_go_m * GLIDESLOPE, flight.altitude))
    autopilot.hold_speed(aside_m > 500 and CRUISE_MPS or APPROACH_MPS)
    local controls = autopilot.controls()
    controls.gear_down = true
    next_tick(controls)
  end
end

--- Climbs away over the runway, asks again, and circles until the answer is yes.
local function go_around()
  dev.mode("go around", "", "not cleared to land")
  autopilot.hold_turn(0)
  autopilot.hold_altitude(CIRCUIT_ALTITUDE_M)
  autopilot.hold_speed(APPROACH_MPS + 20)
  while flight.height < 250 do
    local controls = autopilot.controls()
    controls.gear_down = false
    next_tick(controls)
  end
  atc.request_landing(AIRPORT)
  autopilot.orbit(GATE, 1500)
  while not can_hand_over() do
    next_tick(autopilot.controls())
  end
end

---@param state State
function ai_main(state)
  autopilot.update(state)
  fly_to_gate()
  fly_approach()
  if not can_hand_over() then
    go_around()
  end
  dev.mode("land", "", "cleared to land")
  while true do
    coroutine.yield({})
  end
end
