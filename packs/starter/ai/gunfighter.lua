-- The gunfighter: it gets close, turns as hard as it can, and never fires a missile. It spends its
-- speed to point its nose, so it is deadly in a slow circle and helpless against a climb.
--
-- Try: beat it without turning with it. Keep your speed, and shoot from beyond its gun.

local autopilot = require("autopilot")
local dev = require("dev")
local tracks = require("tracks")

local attack = require("ace_attack")
local defence = require("ace_defence")
local search = require("ace_search")
local size_up = require("ace_picture")

local flight = autopilot.flight

local TURNING_AOA_RAD = 0.33
local CLOSE_FIGHT_M = 4000
local TRACK_WITHIN_M, TRACK_WITHIN_RAD = 1800, 0.6
local GUN_RANGE_M, GUN_MISS_M = 800, 14
local DODGE_WITHIN_S = 4

local has_shot, range = false, math.huge

---@param picture Picture
---@return string mode
local function fight(picture)
  if picture.collision then
    defence.avoid_collision(picture)
    return "avoid collision"
  elseif picture.missile_eta < DODGE_WITHIN_S then
    defence.dodge_missile(picture)
    return "dodge"
  elseif not picture.target then
    search()
    return "search"
  elseif picture.in_view and picture.range < TRACK_WITHIN_M and picture.off_nose < TRACK_WITHIN_RAD then
    attack.gun_track(picture)
    return "track"
  elseif picture.range > CLOSE_FIGHT_M then
    attack.intercept(picture)
    return "close in"
  end
  attack.dogfight(picture)
  autopilot.limits.aoa = math.max(autopilot.limits.aoa, TURNING_AOA_RAD)
  return "turn"
end

---@param state State
---@return Controls
function compute_control(state)
  autopilot.update(state)
  if tracks.update(state) then
    local picture = size_up()
    local mode = fight(picture)
    dev.mode(mode)
    has_shot, range = mode == "track" and picture.range < GUN_RANGE_M, picture.range
  end
  local controls = autopilot.controls()
  controls.trigger = has_shot and flight.aim_error * range < GUN_MISS_M
  return controls
end
