-- The sniper, a long-range shooter: it fires its missiles from as far off as they reach, and runs
-- from anything that gets close. With no missile left, it has only long shots with its gun.
--
-- Try: beat it by dodging what it throws, and then running it down.

local autopilot = require("autopilot")
local dev = require("dev")
local tracks = require("tracks")
local vector = require("vector")

local attack = require("ace_attack")
local search = require("ace_search")
local size_up = require("ace_picture")
local weapons = require("ace_weapons")

local flight, limits = autopilot.flight, autopilot.limits

--- It runs from an enemy that is this near, unless it has that enemy in its sights.
local TOO_CLOSE_M, IN_SIGHTS_RAD = 1500, 0.5
--- It turns back with this much room, or after this long.
local ROOM_M, LONGEST_RUN_S = 4000, 25
--- Slow, so that the range closes slowly and leaves time for a second shot.
local STALKING_SPEED_MPS = 190
local RUNNING_AOA_RAD = 0.2

local run_until_s = 0

---@param picture Picture
local function run_from(picture)
  limits.aoa = RUNNING_AOA_RAD
  autopilot.steer_to(vector.add(flight.pos, vector.sub(flight.pos, picture.pos)))
  autopilot.hold_climb(0)
  autopilot.hold_throttle(1, true)
end

---@param picture Picture
---@return string mode
local function fight(picture)
  if not picture.target then
    search()
    return "search"
  end
  local in_sights = picture.in_view and picture.off_nose < IN_SIGHTS_RAD
  if picture.range > ROOM_M then
    run_until_s = 0
  elseif picture.range < TOO_CLOSE_M and not in_sights and tracks.time > run_until_s + LONGEST_RUN_S then
    run_until_s = tracks.time + LONGEST_RUN_S
  end

  if tracks.time < run_until_s then
    run_from(picture)
    return "run"
  elseif in_sights then
    attack.gun_track(picture)
    autopilot.hold_speed(STALKING_SPEED_MPS)
    return "shoot"
  end
  attack.dogfight(picture)
  return "turn back"
end

---@param state State
---@return Controls
function compute_control(state)
  autopilot.update(state)
  if tracks.update(state) then
    local picture = size_up()
    dev.mode(fight(picture))
    weapons.consider(picture, false)
  end
  return weapons.fire(autopilot.controls())
end
