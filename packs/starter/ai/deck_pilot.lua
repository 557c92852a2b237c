-- A jet takes the catapult, flies a circuit round its moving carrier, and catches the wire. After a miss it goes round
-- again. The figures of the deck are those of `builtin:carrier`.
--
-- Try: make the carrier faster. From 10 m/s the catapult no longer fires, as in the game.

local autopilot = require("autopilot")
local vector = require("vector")

--- The wire is behind the ship's middle. It catches what comes within 0.6 m of the deck there.
local WIRE_M, CATCH_ALTITUDE_M, BOW_M = -110, 20.6, 165
local GLIDE_SLOPE = 0.055
local CIRCUIT_ALTITUDE_M, CIRCUIT_MPS, APPROACH_MPS = 230, 100, 78
--- Where it turns in, behind and to the left of the ship.
local TURN_IN_M, ABEAM_M = -4500, -1700
--- It aims for the centre line this far ahead, and at no more than this angle.
local LINE_UP_M, STEEPEST_LINE_UP = 600, math.rad(80)
local CLIMB_MPS_PER_M, TRIM_PER_M_S = 0.35, 0.04
local ON_SLOPE_M = 5
local LAUNCHED_ALTITUDE_M, LAUNCH_CLIMB_MPS = 120, 9
--- Only the wire slows it to this before the middle of the deck.
local CAUGHT_MPS = 60
local NEAR_M, TICK_S = 300, 1 / 60

autopilot.limits.clearance, autopilot.limits.bank, autopilot.limits.aoa = 0, math.rad(45), 0.25

---@type Flight
local flight
local carrier_index = -1
--- The carrier, and the jet's place from its middle: `ahead_m` along its nose and `aside_m` to its right.
local ship = { pos = {}, nose = {}, right = {}, closing_mps = 0, ahead_m = 0, aside_m = 0 }

---@param state State
local function read(state)
  flight = autopilot.update(state)
  -- sortie: allow ground-truth
  local carrier = get_entity(carrier_index)
  if carrier then
    ship.pos, ship.nose = carrier.pos, guidance.body_forward(carrier.quat)
    ship.right = vector.cross(ship.nose, vector.up(carrier.pos))
    local place = vector.sub(state.pos, carrier.pos)
    ship.ahead_m, ship.aside_m = vector.dot(place, ship.nose), vector.dot(place, ship.right)
    ship.closing_mps = vector.dot(vector.sub(state.vel, carrier.vel), ship.nose)
  end
end

---@param gear_down boolean
local function next_tick(gear_down)
  local controls = autopilot.controls()
  controls.gear_down = gear_down
  read(coroutine.yield(controls))
end

local function launch()
  autopilot.hold_heading(vector.bearing(ship.nose, flight.pos))
  autopilot.hold_climb(LAUNCH_CLIMB_MPS)
  autopilot.hold_throttle(1, true)
  while flight.altitude < LAUNCHED_ALTITUDE_M do
    next_tick(ship.ahead_m < BOW_M)
  end
end

local function fly_downwind()
  autopilot.hold_altitude(CIRCUIT_ALTITUDE_M)
  autopilot.hold_speed(CIRCUIT_MPS)
  while ship.ahead_m > TURN_IN_M do
    local abeam = vector.add_scaled(ship.pos, ship.right, ABEAM_M)
    autopilot.steer_to(vector.add_scaled(abeam, ship.nose, math.min(ship.ahead_m, 0) + ABEAM_M))
    next_tick(false)
  end
end

local function approach()
  autopilot.hold_speed(APPROACH_MPS)
  local trim_mps = 0
  while ship.ahead_m < WIRE_M do
    local angle = math.max(-STEEPEST_LINE_UP, math.min(-ship.aside_m / LINE_UP_M, STEEPEST_LINE_UP))
    autopilot.hold_heading(vector.bearing(ship.nose, flight.pos) + angle)
    local slope_m = CATCH_ALTITUDE_M + GLIDE_SLOPE * (WIRE_M - ship.ahead_m)
    if slope_m < CIRCUIT_ALTITUDE_M then
      local low_m = slope_m - flight.altitude
      trim_mps = trim_mps + (math.abs(low_m) < ON_SLOPE_M and TRIM_PER_M_S * low_m * TICK_S or 0)
      autopilot.hold_climb(trim_mps + CLIMB_MPS_PER_M * low_m - GLIDE_SLOPE * ship.closing_mps)
    end
    next_tick(true)
  end
end

---@param state State
function ai_main(state)
  -- sortie: allow ground-truth
  for _, found in ipairs(nearby_entities(state.pos.x, state.pos.z, NEAR_M)) do
    local gap_m = vector.distance(found.pos, state.pos)
    carrier_index = gap_m > 1 and gap_m < NEAR_M and found.idx or carrier_index
  end
  read(state)
  repeat
    launch()
    fly_downwind()
    approach()
    while flight.speed > CAUGHT_MPS and ship.ahead_m < 0 do
      next_tick(true)
    end
  until flight.speed <= CAUGHT_MPS
  while true do
    coroutine.yield({ gear_down = true })
  end
end
