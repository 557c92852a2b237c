-- Attacks a defended site: in low and fast, across the path of each missile, then rockets and gun.
--
-- Try: raise "approach height" and see how much sooner the site fires. Take out the sidestep, and
-- count the losses over a few seeds: chaff alone does little against a missile from dead ahead.

local autopilot = require("autopilot")
local dev = require("dev")
local ground_attack = require("ground_attack")
local tracks = require("tracks")
local vector = require("vector")

local ROCKET_STATION, BOMB_STATION = 3, 4
local DASH_SPEED_MPS, ATTACK_SPEED_MPS = 290, 230
local POP_UP_M, ATTACK_HEIGHT_M = 5000, 800
local THREAT_WITHIN_M, CHAFF_EVERY_S = 4000, 4
--- A missile aims a little behind an aircraft that crosses its path, so fly this far off its bearing.
local SIDESTEP, SIDESTEP_HOLD_S = math.rad(-60), 1

local flight = autopilot.flight
local next_chaff_s = 0

---@param track Track
local function is_incoming_missile(track)
  return track.category == "projectile"
    and track.in_view
    and vector.distance(track.pos, flight.pos) < THREAT_WITHIN_M
    and vector.angle(track.vel, vector.sub(flight.pos, track.pos)) < 0.7
end

--- The game ignores `countermeasures`.
---@param controls Controls
function ground_attack.on_tick(controls)
  controls.countermeasures = flight.time > next_chaff_s and tracks.nearest(is_incoming_missile) ~= nil
  if controls.countermeasures then
    next_chaff_s = flight.time + CHAFF_EVERY_S
  end
end

--- Asking for sea level leaves it to the autopilot's ground clearance to set the height.
---@param target Track
local function approach_low(target)
  autopilot.hold_altitude(0)
  autopilot.hold_speed(DASH_SPEED_MPS)
  local sidestep_until_s = 0
  while vector.distance(flight.pos, target.pos) > POP_UP_M do
    autopilot.limits.clearance = dev.param("approach height (m)", 200, 100, 3000)
    local missile = tracks.nearest(is_incoming_missile)
    if missile then
      dev.mode("sidestep")
      autopilot.hold_heading(vector.bearing(vector.sub(missile.pos, flight.pos), flight.pos) + SIDESTEP)
      sidestep_until_s = flight.time + SIDESTEP_HOLD_S
    elseif flight.time > sidestep_until_s then
      dev.mode("approach")
      autopilot.steer_to(target.pos)
    end
    ground_attack.next_tick()
  end
  autopilot.hold_speed(ATTACK_SPEED_MPS)
end

---@param state State
function ai_main(state)
  autopilot.update(state)
  tracks.update(state)
  autopilot.limits.bank = math.rad(78)
  approach_low(ground_attack.find_target())

  local passes = 0
  while true do
    local target = ground_attack.find_target()
    passes = passes + 1
    ground_attack.line_up(target, ATTACK_HEIGHT_M)
    if passes == 2 then
      ground_attack.bomb(target, BOMB_STATION)
    else
      ground_attack.dive(target, passes == 1 and ROCKET_STATION or nil)
    end
    ground_attack.next_tick()
  end
end
