-- Team Hunters: Hunters, in teams. Flags are worth more together, so a bot can hand its own to the teammate that
-- has the most, and then escort it.

assert(sortie, "A game needs Sortie.")

local game = require("game")
local vector = require("vector")

local HAND_OVER_M = 800
--- A carrier with this many flags is worth an escort.
local WORTH_ESCORTING = 2
--- What a point gained by pooling adds to a weight, what each escorted flag adds, and the metres that cost a point.
local POOLED, ESCORTED, METRES_A_POINT = 150, 100, 12

--- The living bot with the most flags. Of equals, the first to have joined.
---@param match Match
---@param team Team
---@return Member|nil
local function carrier_of(match, team)
  local carrier
  for _, member in ipairs(match.roster.members) do
    if member.team == team and member.idx and member.flags > (carrier and carrier.flags or 0) then
      carrier = member
    end
  end
  return carrier
end

--- What a bot can do for its team's carrier.
---@param match Match
---@param member Member
local function add_objectives(match, member)
  ---@param kind string
  ---@param wanted function
  local function offer(kind, wanted)
    member.team.queue:add({
      kind = kind,
      target = member,
      open = function()
        local carrier = member.idx and carrier_of(match, member.team)
        return carrier and carrier ~= member and wanted(carrier)
      end,
      amend = function(made)
        local carrier = carrier_of(match, member.team)
        made.name, made.idx, made.pos, made.vel = carrier.profile.name, carrier.idx, carrier.pos, carrier.vel
        made.only, made.flags, made.own_flags = member.idx, carrier.flags, member.flags
      end,
    })
  end
  offer("hand over flags", function()
    return member.flags > 0
  end)
  offer("escort carrier", function(carrier)
    return member.flags == 0 and carrier.flags >= WORTH_ESCORTING
  end)
end

return game.wrap(require("game_hunters"), {
  start = function(match, beneath)
    beneath(match)
    for _, member in ipairs(match.roster.members) do
      add_objectives(match, member)
    end
    ---@param idx integer
    ---@param giver Member|nil
    function match.listeners.hand_over(idx, giver)
      for _, taker in ipairs(giver and giver.flags > 0 and match.roster.near(giver.pos, HAND_OVER_M) or {}) do
        if taker.idx == idx and taker ~= giver and taker.team == giver.team then
          taker.flags, giver.flags = taker.flags + giver.flags, 0
          match.announce(
            "%s hands over to %s, who has %d",
            giver.profile.name,
            taker.profile.name,
            taker.flags
          )
        end
      end
    end
  end,

  respawn = function(bot, beneath)
    local moves, objective = require("objective_moves"), require("objective")
    ---@param offer Offer
    ---@return number bonus
    local function far(offer)
      return -vector.distance(offer.pos, bot.flight.pos) / METRES_A_POINT
    end
    beneath(bot)
    bot.add(objective({
      name = "hand over flags",
      base = 3650,
      bonus = { 100, 200 },
      leaning = "defence",
      line = "escort",
      -- Together, n and m flags are worth n × m more than apart.
      bonuses = function(offer)
        return { pooled = POOLED * offer.flags * offer.own_flags, far = far(offer) }
      end,
      steer = function(offer)
        bot.pilot.move_to(offer.pos, "mount", offer.vel)
        bot.team.tell("hand_over", offer.idx, bot.team.referee)
      end,
    }))
    bot.add(objective({
      name = "escort carrier",
      base = 3400,
      bonus = { 100, 300 },
      leaning = "defence",
      line = "escort",
      bonuses = function(offer)
        return { flags = ESCORTED * offer.flags, far = far(offer) }
      end,
      steer = function(offer)
        moves.escort(bot.team.locate(offer.idx))
      end,
    }))
  end,
})
