-- From a standstill to a safe height. It is a piece of a coroutine script: call it from `ai_main`,
-- after the first `autopilot.update`, and it returns when the aircraft is climbing away.
--
--   if takeoff.is_parked() then
--     takeoff.fly(runway.under(flight.pos, flight.quat))
--   end

local autopilot = require("autopilot")
local dev = require("dev")
local runway = require("runway")

local ROTATE_MPS, ROTATE_PITCH = 70, 0.19
local CLEAR_OF_GROUND_M, GEAR_UP_M, SAFE_HEIGHT_M = 15, 30, 200
local CLIMB_OUT_MPS = 25

local flight, limits = autopilot.flight, autopilot.limits

local takeoff = {}

---@param controls Controls
local function next_tick(controls)
  autopilot.update(coroutine.yield(controls))
end

---@return boolean
function takeoff.is_parked()
  return flight.height < 2
end

--- Where there is no tower, the request gives false and the runway is anyone's.
---@param strip Runway
local function wait_for_clearance(strip)
  dev.mode("hold short")
  local has_tower = atc.request_takeoff(strip.airport)
  while has_tower and atc.clearance() ~= "cleared_takeoff" do
    next_tick({ gear_down = true })
  end
end

--- No speed is right for every aircraft, so it holds the nose up until the wing does the rest.
---@param strip Runway
local function roll(strip)
  dev.mode("take off", "roll")
  -- The autopilot's own table, so that it takes the stick over from where the roll leaves it.
  local controls = autopilot.controls()
  controls.throttle, controls.afterburner, controls.gear_down = 1, limits.afterburner, true
  while flight.height < CLEAR_OF_GROUND_M do
    runway.roll(strip, flight, controls, flight.speed > ROTATE_MPS and ROTATE_PITCH or 0)
    next_tick(controls)
  end
end

---@param strip Runway
local function climb_out(strip)
  dev.mode("take off", "climb out")
  autopilot.hold_climb(CLIMB_OUT_MPS)
  while flight.height < SAFE_HEIGHT_M do
    autopilot.steer_to(runway.point(strip, runway.locate(strip, flight.pos) + 3000))
    local controls = autopilot.controls()
    controls.gear_down = flight.height < GEAR_UP_M
    next_tick(controls)
  end
end

--- Asks the tower, takes off and climbs straight ahead. It leaves the autopilot climbing at full power.
---@param strip Runway
function takeoff.fly(strip)
  wait_for_clearance(strip)
  local clearance = limits.clearance
  limits.clearance = 0
  autopilot.hold_throttle(1, limits.afterburner)
  roll(strip)
  climb_out(strip)
  limits.clearance = clearance
end

return takeoff
