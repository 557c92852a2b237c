-- Chase: attacks one small ship, in one of thirteen submodes. Each is a file `chase_*.lua`, whose
-- `think` flies it and returns the next submode, with the reason, when it is time to change.
--
-- A big ship or a ground target is strafed instead. With `forever`, the attack is never broken off.

local targets = require("targets")
local mind = require("mind")
local ships = require("ships")
local steer = require("steer")
local vector = require("vector")

--- How the target lies.
---@class Bearing
---@field pos Vector
---@field vel Vector
---@field line Vector From this craft to it.
---@field range number
---@field off_nose number Radians from the nose to it.
---@field aspect number Radians: 0 when its tail is seen, and pi for its nose.
---@field elapsed number Seconds in this submode.
---@field first boolean Whether this is its first think.

---@alias Submode fun(job: Job, bearing: Bearing): string|nil, string|nil

---@type table<string, Submode>
local SUBMODES = {
  attack = require("chase_attack"),
  super_attack = require("chase_super_attack"),
  attack_forever = require("chase_attack_forever"),
  continuous_turn = require("chase_continuous_turn"),
  get_behind = require("chase_get_behind"),
  get_away = require("chase_get_away"),
  avoid = require("chase_avoid"),
  evade = require("chase_evade"),
  evade_squiggle = require("chase_evade_squiggle"),
  evade_brake = require("chase_evade_brake"),
  evade_weapon = require("chase_evade_weapon"),
  stealth_find = require("chase_stealth_find"),
  stealth_sweep = require("chase_stealth_sweep"),
}
local HEEDLESS = { super_attack = true, attack_forever = true }
--- Another target is better if it costs less than this share of the present one.
local BETTER_SHARE, RECONSIDER_S = 0.5, 1

---@param job Job
---@return Bearing
local function bearing_of(job)
  local own = ships.own
  local pos, vel = ships.locate(job.target)
  local line = vector.sub(pos, own.pos)
  return {
    pos = pos,
    vel = vel,
    line = line,
    range = vector.length(line),
    off_nose = vector.angle(own.nose, line),
    aspect = vector.angle(vel, line),
    elapsed = mind.time - job.step_since,
    first = job.flown ~= job.step,
  }
end

--- The same job with another target or in another mode.
---@param job Job
---@param name string
---@param target Ship
---@param reason string
local function carry_on(job, name, target, reason)
  local fields = { target = target }
  for _, key in ipairs({ "free", "group", "capped", "recall", "forever", "subsystem" }) do
    fields[key] = job[key]
  end
  mind.switch(name, fields, reason)
end

--- A pilot who may choose leaves a crowded target, and takes a much better one that passes.
---@param job Job
local function reconsider(job)
  local target, group = job.target, job.group or {}
  if job.capped and targets.is_crowded(target) then
    return mind.drop("enough others are on " .. target.name)
  elseif not job.free and #group < 2 then
    return
  end
  local best = targets.best(function(ship)
    local allowed = job.free
    for _, member in ipairs(group) do
      allowed = allowed or member == ship
    end
    return allowed and ship ~= target
  end)
  if targets.is_crowded(target) then
    if best then
      return carry_on(job, "chase", best, "enough others are on " .. target.name)
    end
    return job.free and mind.drop("enough others are on " .. target.name)
  elseif
    best
    and (
      not target.in_view and job.step ~= "attack"
      or targets.cost(best) < BETTER_SHARE * targets.cost(target)
    )
  then
    carry_on(job, "chase", best, best.name .. " is a better target")
  end
end

---@type Mode
return {
  name = "chase",
  needs_target = true,
  attacks = true,
  choose = targets.best,
  enter = function(job)
    job.reconsidered, job.evasions, job.pressed_at, job.turned_at = mind.time, 0, mind.time, -math.huge
    mind.step((job.forever or not job.target.armed) and "attack_forever" or "attack")
    job.usual = job.step
  end,
  think = function(job)
    local target = job.target
    if not target.hostile then
      return mind.fail(target.name .. " is not an enemy")
    elseif target.big or target.role == "ground" then
      return carry_on(
        job,
        "strafe",
        target,
        target.name .. (target.big and " is a big ship" or " is on the ground")
      )
    elseif job.patience_s and mind.time - job.since > job.patience_s and not mind.threatened() then
      return mind.done("it has driven off " .. target.name)
    elseif mind.time - job.reconsidered >= RECONSIDER_S then
      job.reconsidered = mind.time
      reconsider(job)
    end
    for _ = 1, mind.job == job and 2 or 0 do
      local next_step, reason = SUBMODES[job.step](job, bearing_of(job))
      job.flown = job.step
      if not next_step or mind.job ~= job then
        return
      end
      steer.show_path(nil)
      mind.step(next_step == "attack" and job.usual or next_step, reason)
    end
  end,
  hit = function(job, attacker)
    job.hit_at, job.hit_by = mind.time, attacker
  end,
  dodge = function(job, shot)
    if not HEEDLESS[job.step] and job.step ~= "avoid" then
      mind.step("evade_weapon", shot.guided and "a missile is locked on" or "a shot would hit")
    end
  end,
  avoid = function(job, obstacle, way_out)
    job.way_out, job.avoided_at = way_out, mind.time
    if job.step ~= "stealth_sweep" then
      mind.step("avoid", "it would hit " .. obstacle.name)
    end
  end,
}
