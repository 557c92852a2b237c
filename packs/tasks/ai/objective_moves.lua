-- Ways of flying that several objectives share.

local bot = require("bot")
local tracks = require("tracks")
local vector = require("vector")

local pilot, senses, team, weapons = bot.pilot, bot.senses, bot.team, bot.weapons

--- An intruder is met within one range of what is guarded, and chased out to the other.
local GUARD_M, CHASE_M = 4000, 5500
local ABOVE_SITE_M = 700
--- A raid comes in at this height, skips so many points of its route, and climbs for its dive from this range.
local RAID_HEIGHT_M, RAID_SKIPS, POP_UP_M = 250, 3, 6000
--- A route that has not been flown for this long is planned again.
local ROUTE_LASTS_S = 1
--- A hunter trusts a sighting for this long. Without one it leads the radio's word, as if closing at this speed.
local SIGHTING_LASTS_S, HUNT_CLOSING_MPS, MOST_LEAD_S = 3, 500, 10

local moves = {
  --- With a little to spare.
  TURRET_REACH_M = 4300,
  --- An escort fights whatever comes this near its charge.
  THREAT_M = 2500,
}

--- A safe place to fly over something on the ground.
---@param offer Offer
---@return Vector
function moves.above(offer)
  return vector.add_scaled(offer.pos, vector.up(offer.pos), ABOVE_SITE_M)
end

--- Flies through the offer's position.
---@param offer Offer
function moves.touch(offer)
  pilot.move_to(offer.pos, "express")
end

--- The enemy to fight for a point's sake: the present target while it stays near, or else the nearest.
---@param point Vector
---@param range_m number
---@return Track|nil
function moves.intruder(point, range_m)
  local target = pilot.target
  local near = target and vector.distance(target.pos, point) < range_m * CHASE_M / GUARD_M
  return near and target or senses.enemy_near(point, range_m)
end

--- Circles a point, and fights whatever comes near it.
---@param point Vector
function moves.guard(point)
  local intruder = moves.intruder(point, GUARD_M)
  if intruder then
    team.call("warn")
    pilot.aim_at(intruder)
  else
    pilot.move_to(point, "stop")
  end
end

--- Runs an aircraft down: by the radio's word until the bot's own sensors have it.
---@param offer Offer
function moves.hunt(offer)
  local track = tracks.get(offer.idx)
  if track and tracks.is_enemy_aircraft(track) and bot.time - track.seen_at < SIGHTING_LASTS_S then
    return pilot.aim_at(track)
  end
  local seconds = math.min(vector.distance(offer.pos, bot.flight.pos) / HUNT_CLOSING_MPS, MOST_LEAD_S)
  pilot.move_to(vector.add_scaled(offer.pos, vector.level(offer.vel, offer.pos), seconds), "express")
end

--- Flies beside a friend, and fights whatever comes near it.
---@param pos Vector|nil Where the friend is, if that is known.
---@param vel Vector|nil
function moves.escort(pos, vel)
  local threat = pos and moves.intruder(pos, moves.THREAT_M)
  if threat then
    pilot.aim_at(threat)
  elseif pos then
    pilot.move_to(pos, "mount", vel)
  end
end

--- How well placed the bot is to wreck a site, from 0 to 1.
---@param offer Offer
---@return number|nil suited Nil without rockets.
function moves.can_strike(offer)
  return weapons.left.rocket > 0 and (team.is_marked(offer.name) and 1 or bot.profile.skill) or nil
end

--- A low way in that keeps out of the reach of the turrets that the team knows of. Empty without a graph.
---@param offer Offer
---@return Vector[]
local function plan_raid(offer)
  local turrets = {}
  for _, other in ipairs(team.offers) do
    turrets[#turrets + 1] = other.kind == "mortar turret"
        and { pos = other.pos, range = moves.TURRET_REACH_M }
      or nil
  end
  local route = sortie and sortie.path(bot.flight.pos, offer.pos, RAID_HEIGHT_M, turrets) or {}
  -- The first points lie within a turn of where the bot is.
  return table.move(route, RAID_SKIPS + 1, #route, 1, {})
end

--- Comes in low from afar, then pops up and dives.
---@param offer Offer
---@param task Task Keeps the route.
function moves.strike(offer, task)
  local far = vector.distance(offer.pos, bot.flight.pos) > POP_UP_M
  local stale = bot.time - (task.raided_s or -math.huge) > ROUTE_LASTS_S or task.raided ~= offer.id
  if stale then
    task.route = far and plan_raid(offer) or {}
  end
  task.raided, task.raided_s = offer.id, bot.time
  if task.route[1] and (not far or pilot.follow(task.route)) then
    task.route = {}
    pilot.clear()
  end
  if not task.route[1] then
    bot.strike.dive(offer.pos)
  end
end

--- Circles a site, which mends it.
---@param offer Offer
function moves.repair(offer)
  pilot.move_to(moves.above(offer), "stop")
  team.repair(offer.name)
end

return moves
