-- Attack: pursues and fires, and watches for a reason to do something else.

local gunnery = require("gunnery")
local perils = require("perils")
local pursue = require("pursuit")
local skill = require("skill")
local mind = require("mind")
local ships = require("ships")
local steer = require("steer")
local vector = require("vector")

local THINKS_A_SECOND = 5
--- A share of the hull.
local NEARLY_DEAD = 0.4
--- On a hit, its chance of evading is its skill's, divided by this.
local HIT_DIVISOR = 1.5
--- Off the nose: an attacker within the first is ahead, and within the second on the flank.
local AHEAD_RAD, FLANK_RAD = 1, 1.9
--- It stands and fights in place of one evasion in so many. It brakes for an attacker within this share of gun range.
local STAND_EVERY, BRAKE_SHARE = 3, 0.25
--- A target is close within so many turn radii, and this much more.
local CLOSE_RADII, CLOSE_M = 3, 100
--- A target is behind beyond this angle off the nose, and in the sights within this one.
local BEHIND_RAD, SIGHTS_RAD = 2, 0.3
--- It is crossing within so much of this aspect.
local ABEAM_RAD, CROSSING_RAD = 1.5, 0.4
--- It attacks for so long before it tries a turn, and so long before it presses home.
local SETTLE_S, PRESS_AFTER_S = 1, 2

--- The way to shake an enemy that is shooting, or about to, from behind.
---@param job Job
---@return string|nil submode
---@return string|nil reason
local function shake_off(job)
  local just_hit = job.hit_at == mind.time
  local enemy = just_hit and job.hit_by or perils.aiming_at(ships.own, gunnery.gun_range)
  if not enemy or math.random() > skill.evasion / (just_hit and HIT_DIVISOR or THINKS_A_SECOND) then
    return
  end
  local off_nose = vector.angle(ships.own.nose, vector.sub(enemy.pos, ships.own.pos))
  if off_nose < AHEAD_RAD then
    return
  end
  job.attacker, job.evasions = enemy, job.evasions + 1
  if job.evasions % STAND_EVERY == 0 then
    return "super_attack", "it has run enough"
  elseif off_nose < FLANK_RAD then
    return "evade", enemy.name .. " is on its flank"
  elseif enemy.range < BRAKE_SHARE * gunnery.gun_range then
    return "evade_brake", enemy.name .. " is close behind"
  end
  return "evade_squiggle", enemy.name .. " is on its tail"
end

---@param target Ship
---@return boolean|nil
local function is_nearly_dead(target)
  local scan = sortie and sortie.scan(target.idx)
  return scan and scan.hull < NEARLY_DEAD
end

---@type Submode
return function(job, bearing)
  local next_step, reason = shake_off(job)
  if next_step then
    return next_step, reason
  end
  local name, close = job.target.name, bearing.range < CLOSE_RADII * steer.turn_radius + CLOSE_M
  job.pressed_at = close and math.max(job.pressed_at, gunnery.fired_at) or mind.time
  local rested = bearing.elapsed > SETTLE_S and mind.time - job.turned_at > 2 * steer.half_turn_s
  if mind.time - job.pressed_at > 2 * steer.half_turn_s + 1 then
    return "get_away", "the turning fight has stalled"
  elseif rested and close and bearing.off_nose > BEHIND_RAD then
    job.turned_at = mind.time
    return "continuous_turn", name .. " has passed behind"
  elseif
    rested
    and not close
    and bearing.range < gunnery.gun_range + 2 * steer.turn_radius
    and math.abs(bearing.aspect - ABEAM_RAD) < CROSSING_RAD
  then
    job.turned_at = mind.time
    return "get_behind", name .. " is crossing"
  elseif
    bearing.elapsed > PRESS_AFTER_S
    and bearing.off_nose < SIGHTS_RAD
    and bearing.range < gunnery.gun_range
    and is_nearly_dead(job.target)
  then
    return "super_attack", name .. " is nearly finished"
  end
  return pursue(job, bearing)
end
