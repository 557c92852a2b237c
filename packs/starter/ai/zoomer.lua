-- The zoomer, an energy fighter: it makes one fast pass, climbs away straight ahead, and comes back
-- from above. It never stays in a turn that would cost its speed.
--
-- Try: beat it as it leaves. It shows its tail, in afterburner, for a long time.

local autopilot = require("autopilot")
local dev = require("dev")
local tracks = require("tracks")

local attack = require("ace_attack")
local defence = require("ace_defence")
local search = require("ace_search")
local size_up = require("ace_picture")
local weapons = require("ace_weapons")

local flight, limits = autopilot.flight, autopilot.limits

--- A pass is over once the enemy is this near and this far off the nose.
local PASSED_M, PASSED_RAD = 900, 1.2
local ZOOM_S, ZOOM_CLIMB_MPS = 14, 70
--- Slower than this, it gathers speed before it climbs.
local ZOOM_SPEED_MPS = 200
local EASY_AOA_RAD = 0.24
local AIM_WITHIN_RAD = 0.6
local DODGE_WITHIN_S = 4

local zoom_until_s = 0

local function zoom()
  limits.aoa = EASY_AOA_RAD
  autopilot.hold_turn(0)
  autopilot.hold_climb(flight.speed > ZOOM_SPEED_MPS and ZOOM_CLIMB_MPS or 0)
end

---@param picture Picture
local function dive(picture)
  if picture.in_view and picture.off_nose < AIM_WITHIN_RAD then
    attack.gun_track(picture)
  else
    attack.dogfight(picture)
    limits.aoa = EASY_AOA_RAD
  end
end

---@param picture Picture
---@return string mode
local function fight(picture)
  if picture.collision then
    defence.avoid_collision(picture)
    return "avoid collision"
  elseif picture.missile_eta < DODGE_WITHIN_S then
    defence.dodge_missile(picture)
    return "dodge"
  elseif tracks.time < zoom_until_s then
    zoom()
    return "zoom"
  elseif not picture.target then
    search()
    return "search"
  end
  if picture.in_view and picture.range < PASSED_M and picture.off_nose > PASSED_RAD then
    zoom_until_s = tracks.time + ZOOM_S
  end
  dive(picture)
  return "dive"
end

---@param state State
---@return Controls
function compute_control(state)
  autopilot.update(state)
  if tracks.update(state) then
    local picture = size_up()
    dev.mode(fight(picture))
    weapons.consider(picture, false)
    if picture.target then
      autopilot.hold_throttle(1, true)
    end
  end
  return weapons.fire(autopilot.controls())
end
