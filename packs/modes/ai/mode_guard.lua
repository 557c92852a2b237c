-- Guard: circles a ship or a wing. It shoots down bombs first, then chases attackers, and comes back.

local gunnery = require("gunnery")
local perils = require("perils")
local targets = require("targets")
local mind = require("mind")
local ships = require("ships")
local steer = require("steer")
local vector = require("vector")

--- It goes for enemies within so many seconds' flight of its ward, and is called back from farther.
local WATCH_S, LEASH_S = 36, 44
local BOMB_WATCH_M = 1500

--- The hostile bomb nearest to this pilot, of those near the ward that it can still shoot safely.
---@param ward Ship
local function find_bomb(ward)
  for _, shot in ipairs(sortie and gunnery.has_gun and sortie.shots(BOMB_WATCH_M) or {}) do
    if shot.type == "bomb" and shot.faction ~= ships.own.faction then
      local safe = vector.distance(shot.pos, ships.own.pos) > shot.blast_radius
      if safe and vector.distance(shot.pos, ward.pos) < BOMB_WATCH_M then
        return shot
      end
    end
  end
end

--- Whoever has just hit a ward or, failing that, the best enemy near one. Bombers come first.
---@param job Job
---@return Ship|nil
---@return string|nil reason
local function find_attacker(job)
  for _, ward in ipairs(job.group or { job.target }) do
    local _, attacker = perils.hit(ward)
    if not ward.gone and attacker and not attacker.big and targets.is_fair(attacker) then
      if not targets.is_crowded(attacker) then
        return attacker, ("%s hit %s"):format(attacker.name, ward.name)
      end
    end
  end
  local function is_near(ship)
    return not ship.big
      and ship.armed
      and vector.distance(ship.pos, job.target.pos) < WATCH_S * steer.cruise_speed
  end
  local enemy = targets.best(function(ship)
    return ship.role == "bomber" and is_near(ship)
  end) or targets.best(is_near)
  return enemy, enemy and ("%s is closing on %s"):format(enemy.name, job.target.name)
end

--- Why a chase that the guard began should be called off.
---@param chase Job
local function recall(chase)
  local ward = chase.below.target
  if vector.distance(chase.target.pos, ward.pos) > LEASH_S * steer.cruise_speed then
    return ("%s has left %s alone"):format(chase.target.name, ward.name)
  end
  return find_bomb(ward) and "bombs come first" or nil
end

---@type Mode
return {
  name = "guard",
  needs_target = true,
  think = function(job)
    local ward = job.target
    local bomb = find_bomb(ward)
    if bomb then
      mind.step("shoot_bomb", "a bomb is coming for " .. ward.name)
      local far = vector.distance(bomb.pos, ships.own.pos) > 0.6 * gunnery.gun_range
      return gunnery.shoot_at(bomb.pos, bomb.vel, 0, far and steer.DASH or 0.5 * steer.cruise_speed)
    end
    local attacker, reason = find_attacker(job)
    if attacker and reason and gunnery.has() then
      return mind.interrupt("chase", { target = attacker, recall = recall, capped = true }, reason)
    end
    local pos, vel = ships.locate(ward)
    local radius = ward.length / 2 + 2.5 * steer.turn_radius
    if ward.range > radius * (job.step == "come_back" and 1.3 or 2) then
      mind.step("come_back", "too far from " .. ward.name)
      steer.fly_to(vector.add_scaled(pos, vel, 3), steer.DASH)
    else
      mind.step("circle", "all is quiet")
      -- Each guard of a wing has a level of its own.
      local level = ward.radius + 30 * (1 + (ships.own.idx or 0) % 4)
      steer.orbit(vector.add_scaled(pos, vector.up(pos), level), radius, nil, vel)
    end
  end,
}
