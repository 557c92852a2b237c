-- What is about to hurt this pilot: shots, collisions, and whoever has just hit it.
-- sortie: allow-file ground-truth

if SHARED_PERILS then
  return SHARED_PERILS
end

local mind = require("mind")
local ships = require("ships")
local steer = require("steer")
local tracks = require("tracks")
local vector = require("vector")

local own = ships.own

local MISSILE_WARNING_S, UNGUIDED_WARNING_S, NEAR_MISS_M = 4, 2.5, 20
local BLIND_S = 3
--- How far ahead to look for collisions, and by how much to miss.
local SMALL_AHEAD_S, SMALL_MARGIN_M, BIG_MARGIN_M = 1.6, 14, 35
--- An asteroid will not give way, so it is looked for this much sooner.
local ASTEROID_AHEAD_SHARE = 2
--- How far off it looks for shots.
local SPACE_WATCH_M, AIR_WATCH_M = 1200, 4000
--- A shot is homing, and an enemy is aiming, if it flies within this angle of the line.
local HOMING_RAD, AIMING_RAD = 0.6, 0.45
--- In the game, a hit is put down to an enemy that aims from within this range.
local BLAME_M = 3000
--- The slopes at which it turns from what it would soon hit, and from a hull that is still some way off.
local SHARP, GENTLE = 1.2, 0.3
--- How far ahead a big ship looks, and how fast another may be moving.
local BIG_AHEAD_S, BIG_MPS = 20, 25
--- An aircraft looks this share farther ahead. Another small craft may fly at this share of its own top speed.
local AIRCRAFT_SHARE, OTHER_SHARE = 1.4, 1.5

---@class Threat
---@field idx integer
---@field pos Vector
---@field vel Vector
---@field guided boolean
---@field seconds number Until it arrives.

local perils = {}
local last_guided, last_guided_at = nil, 0

--- When something passes closest, and where it is then, from this craft.
---@param pos Vector
---@param vel Vector
---@return number seconds Negative if it is already leaving.
---@return Vector miss
local function closest_approach(pos, vel)
  local line, relative = vector.sub(pos, own.pos), vector.sub(vel, own.vel)
  local seconds = -vector.dot(line, relative) / (vector.dot(relative, relative) + 1e-3)
  return seconds, vector.add_scaled(line, relative, seconds)
end

--- The shots about. The game shows them only as contacts, so any that comes this way counts as guided.
---@return Shot[]
local function shots()
  if sortie then
    return sortie.shots(steer.hovers and SPACE_WATCH_M or AIR_WATCH_M)
  end
  local found = {}
  for _, track in ipairs(tracks.all) do
    if track.category == "projectile" and track.in_view then
      local homing = vector.angle(track.vel, vector.sub(own.pos, track.pos)) < HOMING_RAD
      found[#found + 1] = homing and { idx = track.idx, pos = track.pos, vel = track.vel, homing = true }
        or nil
    end
  end
  return found
end

--- The shot that will arrive first, of those that are guiding on this craft or would hit it anyway.
---@return Threat|nil
function perils.shot()
  local worst
  for _, shot in ipairs(shots()) do
    local guided = shot.homing or (shot.target ~= nil and shot.target == own.idx)
    -- A missile that a decoy has blinded may yet see again.
    guided = guided or (shot.idx == last_guided and mind.time - last_guided_at < BLIND_S)
    if shot.target and shot.target == own.idx then
      last_guided, last_guided_at = shot.idx, mind.time
    end
    if guided or shot.faction ~= own.faction then
      local seconds, miss = closest_approach(shot.pos, shot.vel)
      local due = seconds > 0 and seconds < (guided and MISSILE_WARNING_S or UNGUIDED_WARNING_S)
      if due and (guided or vector.length(miss) < NEAR_MISS_M) and (not worst or seconds < worst.seconds) then
        worst = { idx = shot.idx, pos = shot.pos, vel = shot.vel, guided = guided, seconds = seconds }
      end
    end
  end
  return worst
end

--- The nearest small enemy that points at a ship from within a range.
---@param ship Ship
---@param range number
---@return Ship|nil
function perils.aiming_at(ship, range)
  return ships.nearest(function(enemy)
    if
      enemy.hostile
      and enemy.in_view
      and enemy.armed
      and not enemy.big
      and enemy.range < range + (ship == own and 0 or ship.range)
    then
      local line = vector.sub(ship.pos, enemy.pos)
      return vector.length(line) < range and vector.angle(enemy.vel, line) < AIMING_RAD
    end
  end)
end

--- Whether a friend, or this pilot, has been hit since the last think.
---@param ship Ship
---@return boolean hit
---@return Ship|nil attacker
function perils.hit(ship)
  if sortie then
    local hit = sortie.last_hit(ship.idx)
    local attacker = hit and hit.age <= mind.FRESH_S and ships.get(hit.by)
    return hit ~= nil and hit.age <= mind.FRESH_S, attacker and attacker.hostile and attacker or nil
  end
  local state = ship == own and mind.state or get_entity(ship.idx)
  local hurt = state ~= nil and state.hp < (ship.hp or 0)
  ship.hp = state and state.hp
  return hurt, hurt and perils.aiming_at(ship, BLAME_M) or nil
end

---@param ship Ship
---@param ahead_s number
---@return Vector|nil way_out
local function way_past_small(ship, ahead_s)
  local seconds, miss = closest_approach(ships.locate(ship))
  local distance = vector.length(miss)
  if seconds > 0 and seconds < ahead_s and distance < own.radius + ship.radius + SMALL_MARGIN_M then
    -- Dead on, both turn right, and so pass.
    local away = distance > 2 and vector.scale(miss, -1 / distance)
      or vector.cross(own.nose, vector.up(own.pos))
    return vector.add_scaled(own.nose, away, SHARP)
  end
end

---@param ship Ship
---@param ahead_s number
---@return Vector|nil way_out
local function way_past_big(ship, ahead_s)
  local pos, vel = ships.locate(ship)
  local relative = vector.sub(own.vel, vel)
  for part = 1, 4 do
    local clearance = ships.clearance(ship, pos, vector.add_scaled(own.pos, relative, ahead_s * part / 4))
    if clearance < own.length / 2 + BIG_MARGIN_M then
      local _, outward = ships.clearance(ship, pos, own.pos)
      local along = vector.add_scaled(own.nose, outward, -vector.dot(own.nose, outward))
      along = vector.length(along) > 0.1 and along or vector.cross(outward, vector.up(pos))
      return vector.add_scaled(vector.unit(along), outward, part <= 2 and SHARP or GENTLE)
    end
  end
end

--- The nearest ship that this craft is about to hit. A big ship gives way only to another.
---@param allowed Ship|nil One that it means to come close to.
---@return Ship|nil obstacle
---@return Vector|nil way_out
function perils.collision(allowed)
  local speed = vector.length(own.vel)
  local big_ahead_s = own.big and BIG_AHEAD_S or steer.half_turn_s
  local small_ahead_s = steer.hovers and SMALL_AHEAD_S or AIRCRAFT_SHARE * SMALL_AHEAD_S
  local small_reach = own.big and 0 or small_ahead_s * (speed + OTHER_SHARE * steer.top_speed)
  local obstacle, way_out
  for _, ship in ipairs(ships.all) do
    local sooner = ship.role ~= "asteroid" and 1 or mind.without.asteroids and 0 or ASTEROID_AHEAD_SHARE
    local reach = ship.big and big_ahead_s * (speed + BIG_MPS) + ship.length + own.length
      or sooner * small_reach
    if
      ship.range < reach
      and ship.in_view
      and ship ~= allowed
      and not ship.sheltered
      and ship.role ~= "ground"
    then
      local way = ship.big and way_past_big(ship, big_ahead_s)
        or not ship.big and way_past_small(ship, sooner * small_ahead_s)
      if way and (not obstacle or ship.big or (not obstacle.big and ship.range < obstacle.range)) then
        obstacle, way_out = ship, way
      end
    end
  end
  if obstacle and obstacle.role == "asteroid" then
    mind.note("Asteroids", "steering round " .. obstacle.name)
  end
  return obstacle, way_out
end

SHARED_PERILS = perils
return perils
