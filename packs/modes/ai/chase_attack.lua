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
local NEARLY_DEAD = 0.4

--- The way to shake an enemy that is shooting, or about to, from behind.
---@param job Job
local function shake_off(job)
  local just_hit = job.hit_at == mind.time
  local enemy = just_hit and job.hit_by or perils.aiming_at(ships.own, gunnery.gun_range)
  if not enemy or math.random() > skill.evasion / (just_hit and 1.5 or THINKS_A_SECOND) then
    return
  end
  local off_nose = vector.angle(ships.own.nose, vector.sub(enemy.pos, ships.own.pos))
  if off_nose < 1 then
    return
  end
  job.attacker, job.evasions = enemy, job.evasions + 1
  if job.evasions % 3 == 0 then
    return "super_attack", "it has run enough"
  elseif off_nose < 1.9 then
    return "evade", enemy.name .. " is on its flank"
  elseif enemy.range < 0.25 * gunnery.gun_range then
    return "evade_brake", enemy.name .. " is close behind"
  end
  return "evade_squiggle", enemy.name .. " is on its tail"
end

---@param target Ship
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
  local name, close = job.target.name, bearing.range < 3 * steer.turn_radius + 100
  job.pressed_at = close and math.max(job.pressed_at, gunnery.fired_at) or mind.time
  local rested = bearing.elapsed > 1 and mind.time - job.turned_at > 2 * steer.half_turn_s
  if mind.time - job.pressed_at > 2 * steer.half_turn_s + 1 then
    return "get_away", "the turning fight has stalled"
  elseif rested and close and bearing.off_nose > 2 then
    job.turned_at = mind.time
    return "continuous_turn", name .. " has passed behind"
  elseif
    rested
    and not close
    and bearing.range < gunnery.gun_range + 2 * steer.turn_radius
    and math.abs(bearing.aspect - 1.5) < 0.4
  then
    job.turned_at = mind.time
    return "get_behind", name .. " is crossing"
  elseif
    bearing.elapsed > 2
    and bearing.off_nose < 0.3
    and bearing.range < gunnery.gun_range
    and is_nearly_dead(job.target)
  then
    return "super_attack", name .. " is nearly finished"
  end
  return pursue(job, bearing)
end
