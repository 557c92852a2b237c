-- The objectives of a game with bases: wrecking the enemy's, and guarding and mending one's own.

local autopilot = require("autopilot")
local bot = require("bot")
local moves = require("objective_moves")
local objective = require("objective")
local vector = require("vector")

local pilot, team, weapons = bot.pilot, bot.team, bot.weapons

--- A spotter circles just outside a turret's reach, and can mark it from a little farther.
local STAND_OFF_M, MARK_WITHIN_M = 4300, 5500
local RAID_HEIGHT_M, RAID_SKIPS, POP_UP_M = 250, 3, 6000

---@param offer Offer
local function can_strike(offer)
  return weapons.left.rocket > 0 and (team.is_marked(offer.name) and 1 or bot.profile.skill) or nil
end

--- A low way in that keeps out of the reach of the turrets that the team knows of. Empty without a graph.
---@param offer Offer
---@return Vector[]
local function plan_raid(offer)
  local turrets = {}
  for _, other in ipairs(team.offers) do
    turrets[#turrets + 1] = other.kind == "mortar turret" and { pos = other.pos, range = STAND_OFF_M } or nil
  end
  local route = sortie and sortie.path(bot.flight.pos, offer.pos, RAID_HEIGHT_M, turrets) or {}
  -- The first points lie within a turn of where the bot is.
  return table.move(route, RAID_SKIPS + 1, #route, 1, {})
end

--- Comes in low from afar, then pops up and dives.
---@param offer Offer
local function strike(offer, task)
  local far = vector.distance(offer.pos, bot.flight.pos) > POP_UP_M
  local stale = bot.time - (task.raided_s or -math.huge) > 1 or task.raided ~= offer.id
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

---@param offer Offer
local function repair(offer)
  pilot.move_to(moves.above(offer), "stop")
  team.repair(offer.name)
end

return {
  objective({
    name = "mortar turret",
    base = 3400,
    bonus = { 100, 200 },
    leaning = "attack",
    line = "attack",
    suits = function(offer)
      return weapons.left.bomb > 0 and (team.is_marked(offer.name) and 1 or 0) or nil
    end,
    steer = function(offer)
      bot.strike.bomb(offer.pos)
    end,
  }),
  objective({
    name = "repair generator",
    base = 3200,
    bonus = { 100, 420 },
    leaning = "defence",
    line = "repair",
    steer = repair,
  }),
  objective({
    name = "laze object",
    base = 3200,
    bonus = { 100, 200 },
    leaning = "attack",
    line = "mark",
    steer = function(offer)
      pilot.move_to(moves.above(offer), "stop")
      autopilot.orbit(offer.pos, STAND_OFF_M)
      if vector.distance(offer.pos, bot.flight.pos) < MARK_WITHIN_M then
        team.tell("mark", offer.name)
      end
    end,
  }),
  objective({
    name = "attack generator",
    base = 3100,
    bonus = { 100, 420 },
    leaning = "attack",
    line = "attack",
    suits = can_strike,
    steer = strike,
  }),
  objective({
    name = "defend generator",
    base = 3100,
    bonus = { 100, 320 },
    leaning = "defence",
    line = "defend",
    steer = function(offer)
      moves.guard(moves.above(offer))
    end,
  }),
  objective({
    name = "repair turret",
    base = 3100,
    bonus = { 100, 320 },
    leaning = "defence",
    line = "repair",
    steer = repair,
  }),
  objective({
    name = "attack inventory",
    base = 2900,
    bonus = { -100, 20 },
    leaning = "attack",
    line = "attack",
    suits = can_strike,
    steer = strike,
  }),
}
