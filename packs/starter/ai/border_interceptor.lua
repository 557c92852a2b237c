-- A fighter on alert. It waits on the runway until the intruder is to be intercepted, takes off when
-- the tower says so, and shadows the intruder. Once that is declared hostile, it turns into the ace.
--
-- Try: shadow from closer, within reach of the tail gunner, and see who fires first.

local autopilot = require("autopilot")
local dev = require("dev")
local runway = require("runway")
local takeoff = require("takeoff")
local vector = require("vector")

local ZONE, INTRUDER = "border", 0
local DASH_MPS, PASS_ABEAM_M, TURN_IN_M = 270, 3500, 1200

-- The ace is a whole script, so requiring it defines `compute_control`. `ai_main` takes precedence.
require("ace")
local fight = compute_control

local flight = autopilot.flight

local function stage()
  return world.get_zone_stage(INTRUDER, ZONE)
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
  while stage() ~= "intercept" and stage() ~= "hostile" do
    autopilot.update(coroutine.yield({ gear_down = true }))
  end

  takeoff.fly(runway.under(flight.pos, flight.quat))
  shadow()

  local controls = autopilot.controls()
  while true do
    controls = fight(coroutine.yield(controls))
  end
end
