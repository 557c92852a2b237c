-- A fighter on alert. It waits on the runway until the intruder is to be intercepted, takes off when
-- the tower says so, and shadows the intruder. Once that is declared hostile, it turns into the ace.
--
-- Try: shadow from closer, within reach of the tail gunner, and see who fires first.

local autopilot = require("autopilot")
local dev = require("dev")
local vector = require("vector")

local ZONE, AIRPORT, INTRUDER = "border", "starter:haven", 0
local ROTATE_MPS, CLIMB_PITCH, SAFE_HEIGHT_M = 80, 0.2, 30
local DASH_MPS, PASS_ABEAM_M, TURN_IN_M = 270, 3500, 1200

-- The ace is a whole script, so requiring it defines `compute_control`. `ai_main` takes precedence.
require("ace")
local fight = compute_control

local flight = autopilot.flight

local function stage()
  return world.get_zone_stage(INTRUDER, ZONE)
end

---@param is_over fun(): boolean
local function stand_until(is_over)
  while not is_over() do
    autopilot.update(coroutine.yield({ gear_down = true }))
  end
end

local function take_off()
  local ahead = vector.add_scaled(flight.pos, guidance.body_forward(flight.quat), 10000)
  while flight.height < SAFE_HEIGHT_M do
    local pitch_error = (flight.speed > ROTATE_MPS and CLIMB_PITCH or 0)
      - guidance.pitch_of(flight.quat, flight.pos)
    local off_line = guidance.heading_error(flight.quat, flight.pos, ahead)
    autopilot.update(coroutine.yield({
      throttle = 1,
      afterburner = true,
      gear_down = true,
      elevator = 4 * pitch_error - flight.pitch_rate,
      aileron = guidance.turn_aileron(flight.quat, flight.pos, 0),
      rudder = flight.height < 1 and 4 * off_line or 0,
    }))
  end
end

--- Ground control's radar gives it the intruder's position, which is what `get_entity` stands for here.
local function shadow()
  autopilot.limits.bank = math.rad(72)
  local joined, aside_m = false, math.random(-600, 600) -- so that two fighters do not want one place
  while stage() == "intercept" do
    local intruder = get_entity(INTRUDER) -- sortie: allow ground-truth
    if not intruder then
      return
    end
    local course = vector.unit(intruder.vel)
    local right = vector.cross(course, vector.up(intruder.pos))
    -- Turning in too soon would put it in front, so it passes abeam first.
    joined = joined or vector.dot(vector.sub(flight.pos, intruder.pos), course) < TURN_IN_M
    if joined then
      dev.mode("shadow")
      local astern = vector.add_scaled(intruder.pos, course, -dev.param("shadow from (m)", 1800, 200, 4000))
      autopilot.follow(vector.add_scaled(astern, right, aside_m), intruder.vel)
    else
      dev.mode("intercept")
      autopilot.fly_to(vector.add_scaled(intruder.pos, right, PASS_ABEAM_M))
      autopilot.hold_speed(DASH_MPS)
    end
    autopilot.update(coroutine.yield(autopilot.controls()))
  end
end

---@param state State
function ai_main(state)
  autopilot.update(state)
  dev.mode("on alert")
  stand_until(function()
    return stage() == "intercept" or stage() == "hostile"
  end)

  dev.mode("take off", "", "the intruder ignores the warning")
  local has_tower = atc.request_takeoff(AIRPORT)
  stand_until(function()
    return not has_tower or atc.clearance() == "cleared_takeoff"
  end)
  take_off()
  shadow()

  local controls = autopilot.controls()
  while true do
    controls = fight(coroutine.yield(controls))
  end
end
