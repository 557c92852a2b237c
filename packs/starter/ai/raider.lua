-- Attacks a defended site: in low and fast, chaff whenever a missile is close, then rockets and gun.
--
-- Try: raise "approach height" and see how much sooner the site fires. Take out the chaff, which
-- the game does not offer to scripts, and count the losses over a few seeds.

local autopilot = require("autopilot")
local dev = require("dev")
local ground_attack = require("ground_attack")
local tracks = require("tracks")
local vector = require("vector")

local ROCKET_STATION, BOMB_STATION = 3, 4
local DASH_SPEED_MPS, ATTACK_SPEED_MPS = 290, 230
local POP_UP_M, ATTACK_HEIGHT_M = 6000, 800
local CHAFF_WITHIN_M, CHAFF_EVERY_S = 3000, 2

local flight = autopilot.flight
local next_chaff_s = 0

---@param track Track
local function is_incoming_missile(track)
  return track.category == "projectile"
    and track.in_view
    and vector.distance(track.pos, flight.pos) < CHAFF_WITHIN_M
    and vector.angle(track.vel, vector.sub(flight.pos, track.pos)) < 0.7
end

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
  dev.mode("approach")
  autopilot.hold_altitude(0)
  autopilot.hold_speed(DASH_SPEED_MPS)
  while vector.distance(flight.pos, target.pos) > POP_UP_M do
    autopilot.limits.clearance = dev.param("approach height (m)", 200, 100, 3000)
    autopilot.steer_to(target.pos)
    ground_attack.next_tick()
  end
  autopilot.hold_speed(ATTACK_SPEED_MPS)
end

---@param state State
function ai_main(state)
  autopilot.update(state)
  tracks.update(state)
  autopilot.limits.bank = math.rad(75)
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
