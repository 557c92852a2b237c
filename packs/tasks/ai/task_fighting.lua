-- The tasks with which a bot fights other aircraft, and looks for them.
--
-- Try: drag "weight: found enemy" above 4200 in `ctf`, and nobody minds the flags any more.

local autopilot = require("autopilot")
local bot = require("bot")
local vector = require("vector")

local flight, pilot, senses, weapons = bot.flight, bot.pilot, bot.senses, bot.weapons

local GRUDGE_S, DODGE_WITHIN_S = 7, 4
--- An enemy is worth turning for within one range, and worth staying with out to the other.
local NOTICE_M, PURSUE_M = 6000, 8000
local CORNERED_M, ESCAPED_M = 2500, 4000
local TOUGH_BELOW_HEALTH = 0.9
local TAUNT_WITHIN_S, TAUNT_SAFE_M, TAUNT_HEIGHT_M, ROLL_S = 4, 2000, 500, 2.6
local PATROL_RADIUS_M, PATROL_REACHED_M = 2500, 700
--- An attacker that cannot be seen is looked for so many seconds' flight astern.
local ASTERN_S = 20
--- What an enemy's weight loses while it is out of sight, and while it is only searched for.
local UNSEEN, SEARCHING = 100, 600
--- A victory roll needs no faster a sink than this, and pulls so many g.
local TAUNT_SINK_MPS, ROLL_G = 30, 1.5
--- From one post of a patrol to the next, in half turns.
local PATROL_STEP = 0.8

--- Fights, but first gets out of a missile's way if the bot is good enough to think of it.
---@param target Track
local function fight(target)
  pilot.aim_at(target)
  if senses.picture.missile_eta < DODGE_WITHIN_S * bot.profile.skill then
    pilot.dodge()
  end
end

--- Whether the odds are bad: the bot is hurt and out of missiles, or has nothing left to fire.
---@return boolean
local function is_outmatched()
  return weapons.left.missile == 0 and (bot.health < TOUGH_BELOW_HEALTH or weapons.left.gun <= 0)
end

local return_fire = bot.task({ name = "return fire", base = 4600 })

function return_fire:weight()
  local attack = senses.attack
  local gone = attack.by and not senses.knows(attack.by)
  return bot.time - attack.at < GRUDGE_S and not gone and self.base or 0
end

function return_fire:steer()
  local attacker = senses.knows(senses.attack.by) and senses.attack.by
    or senses.enemy_near(flight.pos, CORNERED_M)
  if attacker then
    return fight(attacker)
  end
  -- What cannot be seen is astern.
  pilot.move_to(vector.add_scaled(flight.pos, vector.level(flight.vel, flight.pos), -ASTERN_S), "express")
end

local found_enemy = bot.task({ name = "found enemy", base = 3000 })

function found_enemy:weight()
  if is_outmatched() then
    return 0
  elseif senses.picture.range < (bot.is_doing(self) and PURSUE_M or NOTICE_M) then
    return self.base, { ["out of sight"] = senses.picture.in_view and 0 or -UNSEEN }
  end
  return bot.time - senses.lost.at < bot.search_s and self.base or 0, { searching = -SEARCHING }
end

function found_enemy:steer()
  if senses.picture.range < PURSUE_M then
    fight(senses.picture.target)
  elseif senses.lost.pos then
    pilot.move_to(senses.lost.pos, "stop")
  end
end

--- While an objective has the controls, an enemy that crosses the nose is still shot at.
function found_enemy:passing()
  return not pilot.target and weapons.snap_shot(senses.picture) or nil
end

local found_tough_enemy = bot.task({ name = "found tough enemy", base = 1000 })

function found_tough_enemy:weight()
  return is_outmatched() and senses.picture.range < PURSUE_M and self.base or 0
end

function found_tough_enemy:steer()
  if senses.picture.target then
    fight(senses.picture.target)
  end
end

local taunt_victim = bot.task({ name = "taunt victim", base = 4400 })

function taunt_victim:init()
  self.began_s = -math.huge
end

function taunt_victim:weight()
  if self.began_s >= senses.killed_at - 1 then
    return bot.time - self.began_s < ROLL_S and self.base or 0
  end
  local safe = flight.height > TAUNT_HEIGHT_M
    and flight.climb > -TAUNT_SINK_MPS
    and not senses.picture.missile
  local due = bot.time - senses.killed_at < TAUNT_WITHIN_S
  return due and safe and not senses.enemy_near(flight.pos, TAUNT_SAFE_M) and self.base or 0
end

function taunt_victim:assume()
  self.began_s = bot.time
  bot.team.say("taunt")
end

--- The victory roll.
function taunt_victim:steer()
  autopilot.manoeuvre(2 * math.pi / ROLL_S, ROLL_G)
end

local patrol = bot.task({ name = "patrol", base = 2000 })

function patrol:init()
  self.bearing = 2 * math.pi * math.random()
end

--- An outmatched bot patrols past its enemies, until one comes too near to ignore.
function patrol:weight()
  local too_near_m = bot.is_doing(self) and CORNERED_M or ESCAPED_M
  return senses.picture.range < too_near_m and is_outmatched() and 0 or self.base
end

--- Heads for an enemy that a teammate reports, or else crosses and recrosses its ground.
function patrol:steer()
  for _, mate in pairs(bot.team.mates) do
    if mate.enemy and not is_outmatched() then
      return pilot.move_to(mate.enemy, "express")
    end
  end
  local post = vector.add_scaled(bot.home, vector.from_bearing(self.bearing, bot.home), PATROL_RADIUS_M)
  if vector.length(vector.level(vector.sub(post, flight.pos), post)) < PATROL_REACHED_M then
    self.bearing = self.bearing + PATROL_STEP * math.pi
  end
  pilot.move_to(post, "walk")
end

return { return_fire, taunt_victim, found_enemy, patrol, found_tough_enemy, patrol = patrol }
