-- Guard: circles a ship or a wing. It shoots down bombs first, then chases attackers, then shoots
-- the asteroids that would hit its charge, and comes back.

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
--- It shoots an asteroid that will pass this near to a ward's hull within so many seconds.
local ASTEROID_MISS_M, ASTEROID_WARNING_S = 25, 35
--- It dashes toward what it is shooting down until within this share of its gun's range, and then slows to this.
local SHOOTING_RANGE_SHARE, SHOOTING_SPEED_SHARE = 0.6, 0.5
--- It circles so many turn radii outside its ward's hull.
local CIRCLE_RADII = 2.5
--- As shares of that circle: it has come back at the first, and must at the second.
local BACK_SHARE, STRAYED_SHARE = 1.3, 2
--- Coming back, it leads its ward by so long.
local LEAD_S = 3
--- Guards circle on so many levels, this far apart.
local LEVEL_M, LEVELS = 30, 4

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
  ---@param ship Ship
  ---@return boolean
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

--- The asteroid that will hit a ward soonest, if any will.
---@param job Job
---@return Ship|nil asteroid
---@return string|nil reason
local function find_asteroid(job)
  local worst, victim, soonest = nil, nil, ASTEROID_WARNING_S
  for _, rock in ipairs(gunnery.has_gun and not mind.without.asteroids and ships.all or {}) do
    for _, ward in ipairs(rock.role == "asteroid" and rock.in_view and (job.group or { job.target }) or {}) do
      local line, closing = vector.sub(ward.pos, rock.pos), vector.sub(rock.vel, ward.vel)
      local seconds = vector.dot(line, closing) / (vector.dot(closing, closing) + 1e-3)
      local nearest = not ward.gone
        and seconds > 0
        and seconds < soonest
        and vector.add_scaled(rock.pos, closing, seconds)
      if nearest and ships.clearance(ward, ward.pos, nearest) < rock.radius + ASTEROID_MISS_M then
        worst, victim, soonest = rock, ward, seconds
      end
    end
  end
  return worst, worst and victim and ("%s will hit %s"):format(worst.name, victim.name)
end

---@param pos Vector
---@param vel Vector
---@param radius number
local function shoot_down(pos, vel, radius)
  local far = vector.distance(pos, ships.own.pos) > SHOOTING_RANGE_SHARE * gunnery.gun_range
  gunnery.shoot_at(pos, vel, radius, far and steer.DASH or SHOOTING_SPEED_SHARE * steer.cruise_speed)
end

--- Why a chase that the guard began should be called off.
---@param chase Job
---@return string|nil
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
      return shoot_down(bomb.pos, bomb.vel, 0)
    end
    local attacker, reason = find_attacker(job)
    if attacker and reason and gunnery.has() then
      return mind.interrupt("chase", { target = attacker, recall = recall, capped = true }, reason)
    end
    local rock, danger = find_asteroid(job)
    if rock then
      mind.step("shoot_asteroid", danger)
      mind.note("Asteroids", danger)
      local rock_pos, rock_vel = ships.locate(rock)
      return shoot_down(rock_pos, rock_vel, rock.radius)
    end
    local pos, vel = ships.locate(ward)
    local radius = ward.length / 2 + CIRCLE_RADII * steer.turn_radius
    if ward.range > radius * (job.step == "come_back" and BACK_SHARE or STRAYED_SHARE) then
      mind.step("come_back", "too far from " .. ward.name)
      steer.fly_to(vector.add_scaled(pos, vel, LEAD_S), steer.DASH)
    else
      mind.step("circle", "all is quiet")
      -- Each guard of a wing has a level of its own.
      local level = ward.radius + LEVEL_M * (1 + (ships.own.idx or 0) % LEVELS)
      steer.orbit(vector.add_scaled(pos, vector.up(pos), level), radius, nil, vel)
    end
  end,
}
