-- Siege. One side defends a switch, which is shielded while its generator stands. The other must fly through
-- it. Then they change places. A side scores the seconds that it had to spare, so the faster one wins.

assert(sortie, "A game needs Sortie.")

local vector = require("vector")

local TOUCH_M = 350
local USUAL_ROUND_S, INTERVAL_S = 150, 3
--- Places enough for everyone.
local CROWD = 32

---@type GameType
local siege = {}

---@class Round
---@field attackers Team
---@field defenders Team
---@field began_s number
---@field ends_s number When the attackers have failed.
---@field second boolean|nil

--- Every team has both sets of objectives, and is offered those of its part in the round.
---@param team Team
---@param round Round
---@param generator Site
---@param switch Target
local function add_objectives(team, round, generator, switch)
  ---@param kind string
  ---@param target Target
  ---@param places integer
  ---@param part "attackers"|"defenders"
  ---@param wanted function
  local function offer(kind, target, places, part, wanted)
    ---@return any
    local function open()
      return round[part] == team and wanted()
    end
    team.queue:add({ kind = kind, target = target, places = places, open = open })
  end
  ---@return integer|nil
  local function shielded()
    return generator.idx
  end
  ---@return boolean
  local function exposed()
    return not generator.idx
  end
  offer("break shield", generator, CROWD, "attackers", shielded)
  offer("touch switch", switch, CROWD, "attackers", exposed)
  offer("guard generator", generator, CROWD, "defenders", shielded)
  offer("guard switch", switch, CROWD, "defenders", exposed)
  offer("restore shield", generator, 1, "defenders", function()
    return generator.health < 1
  end)
end

--- Ends the first round with a change of places, and the second with the result.
---@param match Match
---@param round Round
---@param round_s number
local function end_round(match, round, round_s)
  if round.second then
    return match.finish(match.leader())
  end
  match.announce("The sides change places")
  for _, member in ipairs(match.roster.members) do
    match.roster.withdraw(member, INTERVAL_S)
  end
  match.sites.swap(round.attackers, round.defenders)
  round.second, round.began_s = true, match.time + INTERVAL_S
  -- Once the time to beat has passed, there is nothing left to play for.
  round.ends_s = round.began_s + round_s - round.attackers.score
  round.attackers, round.defenders = round.defenders, round.attackers
end

---@param match Match
---@param round Round
---@param switch Target
---@return Member|nil
local function attacker_at(match, round, switch)
  for _, member in ipairs(match.roster.near(switch.pos, TOUCH_M)) do
    if member.team == round.attackers then
      return member
    end
  end
end

function siege.start(match)
  local stand, powering = match.objects_of("tasks:flag_stand")[1], match.objects_of("tasks:generator")[1]
  assert(
    #match.teams == 2 and stand and powering,
    "a siege needs two sides, a tasks:flag_stand and a tasks:generator"
  )
  local generator, round_s = match.sites.find(powering.id), match.settings.round_s or USUAL_ROUND_S
  local switch = { name = "the switch", pos = vector.at_altitude(stand.pos, match.altitude) }
  local defenders = match.teams[generator.faction]
  ---@type Round
  local round =
    { attackers = match.teams[3 - defenders.faction], defenders = defenders, began_s = 0, ends_s = round_s }
  match.score_limit = math.huge
  for _, team in ipairs(match.teams) do
    add_objectives(team, round, generator, switch)
  end
  table.insert(match.columns, {
    title = "Part",
    of = function(member)
      return member.team == round.attackers and "attack" or "defence"
    end,
  })

  table.insert(match.rules, function()
    local text = generator.idx and "switch, shielded" or "switch, open"
    sortie.marker(
      "switch",
      { pos = switch.pos, text = text, faction = generator.faction, flag = true, radius = TOUCH_M }
    )
    round.attackers.note, round.defenders.note =
      ("%d s left"):format(math.max(0, round.ends_s - match.time) // 1), nil
    local toucher = not generator.idx and attacker_at(match, round, switch)
    if toucher then
      local taken_s = (match.time - round.began_s) // 1
      match.announce("%s reaches the switch in %d s", toucher.profile.name, taken_s)
      match.score(round.attackers, round_s - taken_s, toucher)
      end_round(match, round, round_s)
    elseif match.time > round.ends_s then
      match.announce("%s holds out", round.defenders.side)
      end_round(match, round, round_s)
    end
  end)
end

function siege.respawn(bot)
  local moves, objective = require("objective_moves"), require("objective")
  ---@param offer Offer
  local function guard(offer)
    moves.guard(offer.idx and moves.above(offer) or offer.pos)
  end
  bot.add_all(require("task_stock"))
  for _, kind in ipairs({
    { name = "touch switch", base = 5000, leaning = "attack", line = "attack", steer = moves.touch },
    {
      name = "break shield",
      base = 3900,
      leaning = "attack",
      line = "attack",
      steer = moves.strike,
      suits = moves.can_strike,
    },
    { name = "restore shield", base = 3900, leaning = "defence", line = "repair", steer = moves.repair },
    { name = "guard switch", base = 3800, leaning = "defence", line = "defend", steer = guard },
    { name = "guard generator", base = 3700, leaning = "defence", line = "defend", steer = guard },
  }) do
    kind.bonus = { 100, 320 }
    bot.add(objective(kind))
  end
end

return siege
