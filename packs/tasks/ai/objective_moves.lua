-- Ways of flying that several objectives share.

local bot = require("bot")
local tracks = require("tracks")
local vector = require("vector")

local pilot, senses = bot.pilot, bot.senses

--- An intruder is met within one range of what is guarded, and chased out to the other.
local GUARD_M, CHASE_M = 4000, 5500
local ABOVE_SITE_M = 700

local moves = {}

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
    pilot.aim_at(intruder)
  else
    pilot.move_to(point, "stop")
  end
end

--- Runs an aircraft down: by the radio's word until the bot's own sensors have it.
---@param offer Offer
function moves.hunt(offer)
  local track = tracks.get(offer.idx)
  if track and tracks.is_enemy_aircraft(track) and bot.time - track.seen_at < 3 then
    return pilot.aim_at(track)
  end
  local seconds = math.min(vector.distance(offer.pos, bot.flight.pos) / 500, 10)
  pilot.move_to(vector.add_scaled(offer.pos, vector.level(offer.vel, offer.pos), seconds), "express")
end

return moves
