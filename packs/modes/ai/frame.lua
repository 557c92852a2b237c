-- The frame: the fixed list of checks that comes before the mode, after the ships of FreeSpace 2.
-- The checks run five times a second, and the steering on every tick.

if SHARED_FRAME then
  return SHARED_FRAME
end

local grudges = require("grudges")
local gunnery = require("gunnery")
local mind = require("mind")
local orders = require("orders")
local perils = require("perils")
local ships = require("ships")
local skill = require("skill")
local steer = require("steer")
local targets = require("targets")
local tracks = require("tracks")
local vector = require("vector")
local wing = require("wing")

local logistics = require("repertoire")

local THINK_TICKS, STOCK_TICKS = 12, 120
local ABANDONED_S = 60
--- Of the order to depart that it gives itself.
local LEAVING_PRIORITY = 90
--- Shields are balanced once in so many ticks.
local BALANCE_TICKS = 60
--- It backs away from a collision that is no older than this.
local FRESH_BUMP_S = 0.5
--- It chases off an attacker for so many half turns.
local CHASE_OFF_HALF_TURNS = 8
--- So many jobs may start in one think.
local MOST_HANDOVERS = 3
--- It sees an unguided shot in this share of its reaction time.
local UNGUIDED_REACTION = 0.25
--- A swerve lasts this long, and may add this much speed.
local SWERVE_S, SWERVE_MPS = 0.45, 10

local own = ships.own
local ticks, think_due, started = -1, false, false
local crippled_since, shot_since, leaving, last_job

--- Whether a reflex may take the controls from the job.
---@return boolean
local function may_interrupt()
  local job = mind.job
  return not (own.big or steer.top_speed == 0 or job.busy or job.locked or job.mode.busy or job.mode.locked)
end

local function give_up_if_abandoned()
  if not sortie then
    return false
  end
  local scan = sortie.scan()
  local adrift = scan.disabled and not own.big and not scan.docked_to and not logistics.support_available()
  crippled_since = adrift and (crippled_since or mind.time) or nil
  if crippled_since and mind.time - crippled_since > ABANDONED_S then
    mind.say("Engines out and no help coming. Abandoning ship.")
    sortie.self_destruct()
    return true
  end
end

---@return boolean
local function run_from_blast()
  local blast = sortie and may_interrupt() and sortie.blasts()[1]
  if blast then
    logistics.cancel_rearm("a blast is coming")
    mind.interrupt("flee_blast", { blast = blast }, ("a %s is about to blow up"):format(blast.kind))
  end
  return mind.job.mode.name == "flee_blast"
end

---@return boolean
local function recover_from_collision()
  local bump = sortie and may_interrupt() and sortie.last_collision()
  local other = bump and bump.age < FRESH_BUMP_S and ships.get(bump.with)
  if bump and other and other.big then
    mind.interrupt("recover", { away = bump.away }, "it ran into " .. other.name)
  end
  return mind.job.mode.name == "recover"
end

local function drop_ignored_target()
  local target = mind.job.target
  if target and targets.is_ignored(target) then
    mind.drop(target.name .. " is on the ignore list")
  end
end

local function balance_shields()
  if sortie and steer.hovers and ticks % BALANCE_TICKS < THINK_TICKS then
    sortie.balance_shields()
  end
end

local function depart()
  local spent = own.armed and may_interrupt() and not gunnery.has() and gunnery.fired_at > 0
  if spent and not leaving and not logistics.support_available() then
    leaving = mind.order({ mode = "depart", priority = LEAVING_PRIORITY, reason = "out of weapons" })
  end
  local job = mind.job
  if job.mode.name == "depart" and mind.time > job.since then
    logistics.depart(job.reason or "ordered to depart", job.order)
  end
end

--- Steps 1 to 9. One that returns true has taken charge, and the rest are skipped.
local CHECKS = {
  logistics.warping,
  give_up_if_abandoned,
  orders.review,
  run_from_blast,
  logistics.be_repaired,
  recover_from_collision,
  drop_ignored_target,
  balance_shields,
  depart,
}

local function answer_a_hit()
  local excused = grudges.update()
  local hit, attacker = perils.hit(own)
  hit = hit and not excused
  if hit or perils.aiming_at(own, 2 * gunnery.gun_range) then
    mind.threatened_at = mind.time
  end
  local job = mind.job
  if not hit or not may_interrupt() then
    return
  elseif job.mode.hit then
    job.mode.hit(job, attacker)
  elseif not attacker or attacker.big or attacker.role == "ground" then
    mind.interrupt("evade_weapon", nil, "hit from " .. (attacker and attacker.name or "out of sight"))
  elseif own.armed and gunnery.has() and targets.is_fair(attacker) then
    mind.interrupt(
      "chase",
      { target = attacker, patience_s = CHASE_OFF_HALF_TURNS * steer.half_turn_s },
      "hit by " .. attacker.name
    )
  else
    mind.interrupt("evade", { target = attacker }, "hit by " .. attacker.name)
  end
end

--- Step 10. A job that is entered or resumed thinks at once, so that the craft is never left unsteered.
local function run_mode()
  answer_a_hit()
  for _ = 1, MOST_HANDOVERS do
    local job = mind.job
    if job ~= last_job then
      last_job = job
      steer.reset()
    end
    local recalled = job.recall and job.recall(job)
    if job.mode.needs_target and job.target and job.target.gone and not (job.locked or job.mode.locked) then
      mind.drop(job.target.name .. " is gone")
    elseif recalled then
      mind.drop(recalled)
    elseif job.mode.think then
      job.mode.think(job)
    end
    if mind.job == job then
      break
    end
  end
  targets.claim(mind.job.mode.attacks and mind.job.target or nil)
end

--- Step 11.
local function dodge()
  local shot = may_interrupt() and perils.shot()
  shot_since = shot and (shot_since or mind.time) or nil
  if shot and mind.time - shot_since >= skill.reaction_s * (shot.guided and 1 or UNGUIDED_REACTION) then
    local job = mind.job
    if job.mode.dodge then
      job.mode.dodge(job, shot)
    else
      mind.interrupt("evade_weapon", nil, shot.guided and "a missile is locked on" or "a shot would hit")
    end
  end
end

local function avoid_collisions()
  local job = mind.job
  if job.close_to == true or steer.top_speed == 0 then
    return
  end
  local obstacle, way_out = perils.collision(job.close_to)
  if obstacle and way_out then
    steer.swerve(way_out, SWERVE_S, math.min(vector.length(own.vel) + SWERVE_MPS, steer.cruise_speed))
    if job.mode.avoid then
      job.mode.avoid(job, obstacle, way_out)
    end
  end
end

local function think()
  if not started then
    started = true
    mind.restart("none", nil, "start")
    mind.show()
    orders.brief()
    logistics.start()
  end
  for _, message in ipairs(sortie and sortie.receive() or {}) do
    for _, listener in ipairs(mind.listeners[message.topic] or {}) do
      listener(message)
    end
  end
  for _, check in ipairs(CHECKS) do
    if check() then
      break
    end
  end
  run_mode()
  dodge()
  avoid_collisions()
end

local frame = {}

--- Reads the instruments and the sensors. Call it on every tick, even while something else flies.
---@param state State
function frame.sense(state)
  ticks = ticks + 1
  steer.update(state)
  tracks.update(state)
  mind.time, mind.state = tracks.time, state
  own.pos, own.vel, own.faction = state.pos, state.vel, state.faction
  -- On its first tick a craft has no velocity yet.
  if ticks % THINK_TICKS == 1 then
    think_due, own.nose = true, guidance.body_forward(state.quat)
    mind.home = mind.home or state.pos
    ships.update()
    if ticks % STOCK_TICKS == 1 then
      gunnery.take_stock()
    end
  end
end

--- Runs the checks when they are due, and then the mode.
---@return Controls
function frame.act()
  if think_due then
    think_due = false
    think()
  end
  local job = mind.job
  if job then
    if job.mode.fly then
      job.mode.fly(job)
    end
    mind.show()
    wing.show()
  end
  local controls = steer.controls()
  gunnery.fire(controls)
  return controls
end

--- Makes an order the body of a weighted task: it stands while the task is active.
---@param order Order
---@param task table A task for the `scheduler`, with its `name` and `weight`.
---@return table task The same, with its body filled in.
function frame.as_task(order, task)
  local given
  function task.assume()
    given = mind.order(order)
  end
  task.monitor = frame.act
  function task.retire()
    mind.cancel(given, "another task outweighs it")
  end
  return task
end

SHARED_FRAME = frame
return frame
