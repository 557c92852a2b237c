-- From anywhere to a standstill on a runway. It is a piece of a coroutine script: call it from
-- `ai_main`, after the first `autopilot.update`.
--
--   landing.fly(runway.nearest(flight.pos))
--   landing.park()
--
-- It knows no aircraft's approach speed. It slows until the wing is at a set angle of attack, which
-- is the right speed for any weight.

local autopilot = require("autopilot")
local dev = require("dev")
local runway = require("runway")
local vector = require("vector")

--- The final approach begins this far out, on a circle that touches the centreline there.
local GATE_M, JOIN_RADIUS_M = 6500, 2200
local CRUISE_MPS, JOIN_MPS, JOIN_CLEARANCE_M = 190, 135, 200
local GLIDESLOPE, AIM_POINT_M = math.tan(math.rad(3.5)), 200
local APPROACH_AOA, MOST_AOA, SLOWEST_MPS = 0.15, 0.27, 75
--- The share of the autopilot's elevator movement that is passed on, each tick of the approach.
local ELEVATOR_SHARE = 0.3
--- Trusting each g reading more than this, it would chase every bump on the approach.
local APPROACH_G_TRUST = 0.05
--- The tower takes a clearance back after 90 s, so it is not asked for sooner.
local CALL_AT_M, DECISION_HEIGHT_M, LINED_UP_M = 4500, 50, 20
local FLARE_HEIGHT_M, FLARE_S, TOUCHDOWN_SINK_MPS = 15, 2.8, 1
--- What sliding on its belly takes off the speed, in m/s², with a margin.
local BELLY_DRAG = 4.5

local flight, limits = autopilot.flight, autopilot.limits

local landing = {}

---@param controls Controls
---@param gear_down boolean
local function next_tick(controls, gear_down)
  controls.gear_down = gear_down
  autopilot.update(coroutine.yield(controls))
end

local elevator

--- This slowly the autopilot works the elevator hard, at gusts that are not worth answering.
---@return Controls
local function gentle_controls()
  local controls = autopilot.controls()
  elevator = elevator and elevator + ELEVATOR_SHARE * (controls.elevator - elevator) or controls.elevator
  controls.elevator = elevator
  return controls
end

---@param strip Runway
---@param along_m number
---@return number altitude_m
local function glideslope(strip, along_m)
  return strip.elevation_m + (AIM_POINT_M - along_m) * GLIDESLOPE
end

---@param strip Runway
---@return boolean
local function is_at_gate(strip)
  local along_m, right_m = runway.locate(strip, flight.pos)
  return math.abs(along_m + GATE_M) < JOIN_RADIUS_M
    and math.abs(right_m) < 600
    and vector.dot(flight.vel, strip.along) > 0.75 * flight.speed
    and flight.altitude < glideslope(strip, along_m) + 250
end

--- Circles down beside the centreline, for as many turns as it takes.
---@param strip Runway
local function join(strip)
  dev.mode("land", "join")
  local centre = runway.point(strip, -GATE_M, strip.side * JOIN_RADIUS_M)
  limits.clearance = JOIN_CLEARANCE_M
  autopilot.orbit(centre, JOIN_RADIUS_M, strip.side < 0)
  while not is_at_gate(strip) do
    -- From far off it comes down a long slope, to stay over any hills on the way.
    local to_go_m = math.max(0, vector.distance(flight.pos, centre) - 5 * JOIN_RADIUS_M)
    autopilot.hold_altitude(glideslope(strip, -GATE_M) + math.min(0.15 * to_go_m, 2000))
    autopilot.hold_speed(to_go_m > 0 and CRUISE_MPS or JOIN_MPS)
    next_tick(autopilot.controls(), false)
  end
end

---@param strip Runway
local function follow_centreline(strip)
  local along_m = runway.locate(strip, flight.pos)
  autopilot.steer_to(runway.point(strip, along_m + 8 * flight.speed))
  return along_m
end

--- Flies down the glideslope to the flare.
---@param strip Runway
---@return string|nil trouble Why it must go round, if it must.
local function final_approach(strip)
  dev.mode("land", "final")
  limits.clearance = 0
  local has_tower, speed = nil, flight.speed
  elevator = nil
  while flight.height > FLARE_HEIGHT_M do
    local along_m = follow_centreline(strip)
    if has_tower == nil and along_m > -CALL_AT_M then
      has_tower = atc.request_landing(strip.airport)
    end
    if flight.height < DECISION_HEIGHT_M then
      if math.abs(select(2, runway.locate(strip, flight.pos))) > LINED_UP_M or along_m < -1500 then
        return "not on the glideslope"
      elseif has_tower and atc.clearance() ~= "cleared_to_land" then
        return "not cleared to land"
      end
    end

    local high_m = flight.altitude - glideslope(strip, along_m)
    dev.plot("above glideslope (m)", high_m)
    autopilot.hold_climb(
      math.max(-0.14 * flight.speed, math.min(-GLIDESLOPE * flight.speed - 0.25 * high_m, 0))
    )
    -- Lift goes with the angle of attack and the square of the speed.
    local on_speed = flight.speed * math.sqrt(math.max(flight.aoa, 0.05) / APPROACH_AOA)
    speed = math.max(SLOWEST_MPS, speed + 0.01 * (on_speed - speed))
    autopilot.hold_speed(speed)
    next_tick(gentle_controls(), true)
  end
  return nil
end

---@param strip Runway
---@param reason string
local function go_around(strip, reason)
  dev.mode("land", "go around", reason)
  autopilot.hold_climb(15)
  autopilot.hold_speed(JOIN_MPS)
  while flight.height < JOIN_CLEARANCE_M do
    follow_centreline(strip)
    next_tick(autopilot.controls(), flight.climb < 0)
  end
end

---@param strip Runway
local function flare(strip)
  dev.mode("land", "flare")
  autopilot.hold_throttle(0)
  while flight.height > 0.3 do
    follow_centreline(strip)
    autopilot.hold_climb(-math.max(TOUCHDOWN_SINK_MPS, flight.height / FLARE_S))
    local controls = gentle_controls()
    -- In a crosswind the nose points upwind, and wheels go where they point.
    local crab =
      guidance.heading_error(flight.quat, flight.pos, vector.add_scaled(flight.pos, strip.along, 1000))
    controls.rudder = math.max(-1, math.min(12 * crab - 4 * flight.yaw_rate, 1))
    next_tick(controls, true)
  end
end

--- The game gives a script no wheel brakes. There, the only way to stop before the end is to raise the gear.
---@param strip Runway
local function roll_out(strip)
  dev.mode("land", "roll out")
  local controls, on_wheels = { speedbrake = 1, wheel_brake = 1 }, true
  while flight.speed > 0.5 do
    local left_m = strip.length_m - runway.locate(strip, flight.pos)
    local stopping_m = flight.speed * (6 + flight.speed / (2 * BELLY_DRAG))
    on_wheels = on_wheels and (dev.enabled or stopping_m < left_m)
    runway.roll(strip, flight, controls, 0)
    next_tick(controls, on_wheels)
  end
end

--- Joins the approach, asks the tower, goes round if it must, lands, and stops on the runway.
---@param strip Runway
function landing.fly(strip)
  local clearance, aoa, bank, g_trust = limits.clearance, limits.aoa, limits.bank, limits.g_trust
  limits.aoa, limits.bank = MOST_AOA, math.rad(50)
  repeat
    join(strip)
    limits.g_trust = APPROACH_G_TRUST
    local trouble = final_approach(strip)
    if trouble then
      limits.g_trust = g_trust
      go_around(strip, trouble)
    end
  until not trouble
  flare(strip)
  roll_out(strip)
  limits.clearance, limits.aoa, limits.bank, limits.g_trust = clearance, aoa, bank, g_trust
end

--- Stands still for good.
function landing.park()
  dev.mode("parked")
  while true do
    coroutine.yield({ gear_down = true, wheel_brake = 1 })
  end
end

return landing
