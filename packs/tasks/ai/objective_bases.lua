-- The objectives of a game with bases: wrecking the enemy's, and guarding and mending one's own.

local autopilot = require("autopilot")
local bot = require("bot")
local moves = require("objective_moves")
local objective = require("objective")
local vector = require("vector")

local pilot, team, weapons = bot.pilot, bot.team, bot.weapons

--- A spotter circles just outside a turret's reach, and can mark it from a little farther.
local STAND_OFF_M, MARK_WITHIN_M = moves.TURRET_REACH_M, 5500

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
    steer = moves.repair,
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
    suits = moves.can_strike,
    steer = moves.strike,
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
    steer = moves.repair,
  }),
  objective({
    name = "attack inventory",
    base = 2900,
    bonus = { -100, 20 },
    leaning = "attack",
    line = "attack",
    suits = moves.can_strike,
    steer = moves.strike,
  }),
}
