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

--- 0 at `from`, rising to 1 at `to`.
local function ramp(value, from, to)
  return math.max(0, math.min((value - from) / (to - from), 1))
end

local caution = 1

--- Each tactic scores itself from 0 to 100. The picture is described in ace_picture.lua.
---@type { name: string, score: (fun(picture: Picture): number), fly: fun(picture: Picture) }[]
local TACTICS = {
  {
    name = "avoid collision",
    fly = defence.avoid_collision,
    score = function(picture)
      return picture.collision and 100 or 0
    end,
  },
  {
    name = "shoot missile",
    fly = defence.shoot_missile,
    score = function(picture)
      local can_aim = picture.missile
        and picture.missile.in_view
        and picture.missile_off_nose < 0.15 + 0.15 * picture.missile_eta
      return can_aim and 98 * caution * ramp(picture.missile_eta, 7, 2) or 0
    end,
  },
  {
    name = "dodge missile",
    fly = defence.dodge_missile,
    score = function(picture)
      return 85 * caution * ramp(picture.missile_eta, 7, 2)
    end,
  },
  {
    name = "gun track",
    fly = attack.gun_track,
    score = function(picture)
      local in_reach = ramp(picture.range - picture.closing, 2.5 * weapons.gun_range, weapons.gun_range)
      return picture.in_view and 95 * in_reach * ramp(picture.off_nose, 0.9, 0.2) or 0
    end,
  },
  {
    name = "regain speed",
    fly = attack.regain_speed,
    score = function(picture)
      return picture.target and 80 * ramp(autopilot.flight.pressure, 6000, 3000) or 0
    end,
  },
  {
    name = "dogfight",
    fly = attack.dogfight,
    score = function(picture)
      return 60 * ramp(picture.range, 7000, 2000)
    end,
  },
  {
    name = "intercept",
    fly = attack.intercept,
    score = function(picture)
      return picture.target and 40 or 0
    end,
  },
  {
    name = "search",
    fly = search,
    score = function()
      return 10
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
