-- The ace: a pilot for any fighter.
--
-- Ten times a second it scores its
-- tactics and flies the best. It knows
-- only what its own sensors report,
-- and runs in the game unchanged.
--
-- Try: change a score below and press
-- Ctrl+Enter. Or drag "caution" to 0,
-- and it flies straight into missiles.

local autopilot = require("autopilot")
local dev = require("dev")
local tracks = require("tracks")
local vector = require("vector")

local attack = require("ace_attack")
local defence = require("ace_defence")
local search = require("ace_search")
local size_up = require("ace_picture")
local weapons = require("ace_weapons")

--- The most that each tactic can score, which sets their order of precedence.
local TOP_SCORE = {
  avoid_collision = 100,
  shoot_missile = 98,
  gun_track = 95,
  dodge_missile = 85,
  regain_speed = 80,
  dogfight = 60,
  intercept = 40,
  search = 10,
}

--- A missile begins to matter this long before it arrives, and is all that matters this long before.
local MISSILE_FAR_S, MISSILE_NEAR_S = 7, 2
--- The gun can be brought onto a missile this far off the nose, and more for each second in hand.
local SNAPSHOT_RAD, SWING_RAD_PER_S = 0.15, 0.15
--- Gun tracking begins this many gun ranges out and this far off the nose, and is in full here.
local TRACK_FROM_GUN_RANGES, TRACK_FROM_RAD, ON_TARGET_RAD = 2.5, 0.9, 0.2
--- Dynamic pressure at which it begins to feel slow, and at which it can hardly turn.
local SLOW_PA, TOO_SLOW_PA = 6000, 3000
--- An intercept turns into a dogfight between these ranges.
local MERGE_FROM_M, MERGED_M = 7000, 2000

--- 0 at `from`, rising to 1 at `to`.
---@param value number
---@param from number
---@param to number
---@return number
local function ramp(value, from, to)
  return math.max(0, math.min((value - from) / (to - from), 1))
end

local caution = 1

--- From 0, while no missile is near, to 1.
---@param picture Picture
---@return number
local function missile_urgency(picture)
  return ramp(picture.missile_eta, MISSILE_FAR_S, MISSILE_NEAR_S)
end

--- Each tactic scores itself from 0 to 100. The picture is described in ace_picture.lua.
---@type { name: string, score: (fun(picture: Picture): number), fly: fun(picture: Picture) }[]
local TACTICS = {
  {
    name = "avoid collision",
    fly = defence.avoid_collision,
    score = function(picture)
      return picture.collision and TOP_SCORE.avoid_collision or 0
    end,
  },
  {
    name = "shoot missile",
    fly = defence.shoot_missile,
    score = function(picture)
      local can_aim = picture.missile
        and picture.missile.in_view
        and picture.missile_off_nose < SNAPSHOT_RAD + SWING_RAD_PER_S * picture.missile_eta
      return can_aim and TOP_SCORE.shoot_missile * caution * missile_urgency(picture) or 0
    end,
  },
  {
    name = "dodge missile",
    fly = defence.dodge_missile,
    score = function(picture)
      return TOP_SCORE.dodge_missile * caution * missile_urgency(picture)
    end,
  },
  {
    name = "gun track",
    fly = attack.gun_track,
    score = function(picture)
      local range_in_a_second = picture.range - picture.closing
      local in_reach = ramp(range_in_a_second, TRACK_FROM_GUN_RANGES * weapons.gun_range, weapons.gun_range)
      local on_target = ramp(picture.off_nose, TRACK_FROM_RAD, ON_TARGET_RAD)
      return picture.in_view and TOP_SCORE.gun_track * in_reach * on_target or 0
    end,
  },
  {
    name = "regain speed",
    fly = attack.regain_speed,
    score = function(picture)
      local slowness = ramp(autopilot.flight.pressure, SLOW_PA, TOO_SLOW_PA)
      return picture.target and TOP_SCORE.regain_speed * slowness or 0
    end,
  },
  {
    name = "dogfight",
    fly = attack.dogfight,
    score = function(picture)
      return TOP_SCORE.dogfight * ramp(picture.range, MERGE_FROM_M, MERGED_M)
    end,
  },
  {
    name = "intercept",
    fly = attack.intercept,
    score = function(picture)
      return picture.target and TOP_SCORE.intercept or 0
    end,
  },
  {
    name = "search",
    fly = search,
    score = function()
      return TOP_SCORE.search
    end,
  },
}

--- The tactic being flown gets this much extra, so that two close scores do not swap on every pass.
local LOYALTY = 4
local flying = TACTICS[#TACTICS]
local bars = {}

---@param picture Picture
local function choose(picture)
  local best, best_score = flying, 0
  for i, tactic in ipairs(TACTICS) do
    local score = tactic.score(picture)
    bars[i] = bars[i] or { name = tactic.name, source = tactic.score }
    bars[i].weight = score // 1
    score = tactic == flying and score + LOYALTY or score
    if score > best_score then
      best, best_score = tactic, score
    end
  end
  flying = best
  dev.weights(bars, flying.name)
  dev.mode(flying.name)
end

---@type Picture
local picture

---@param state State
---@return Controls
function compute_control(state)
  autopilot.update(state)

  if tracks.update(state) then
    caution = dev.param("caution", 1, 0, 1)
    autopilot.limits.g = dev.param("g limit", 7.3, 2, 7.3)
    autopilot.limits.clearance = dev.param("ground clearance (m)", 400, 100, 1500)

    picture = size_up()
    choose(picture)
    flying.fly(picture)
    weapons.consider(picture, flying.fly == defence.shoot_missile)
  end

  -- The view draws each call of `heading_error` as an arc from the nose to the target.
  if dev.enabled and picture.target then
    local target_pos = vector.add_scaled(picture.pos, picture.vel, tracks.time - picture.time)
    dev.plot("heading error (deg)", math.deg(guidance.heading_error(state.quat, state.pos, target_pos)))
  end

  return weapons.fire(autopilot.controls())
end
