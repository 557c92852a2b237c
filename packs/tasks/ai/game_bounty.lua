-- Bounty. Each bot is given one target, and a new one after each kill. The first to have killed each of the others
-- wins. A bot may shoot only its target and its pursuers: hitting a bystander suspends its contract for a while,
-- and killing one forfeits its last bounty too.
--
-- Try: drag "weight: fight pursuer" to 0, and nobody looks behind.

assert(sortie, "A game needs Sortie.")

local vector = require("vector")

local SUSPENDED_S = 10
--- A bot tells the referee of a hit that is no older than a thought or two.
local FRESH_HIT_S = 0.2
--- A pursuer starts to matter at this range, and adds this weight by the time that it is alongside.
local PURSUER_M, CLOSE = 2500, 700
--- Added for a pursuer that has just fired at the bot, for this long; and for a target that is in the sights.
local FIRED_AT, GRUDGE_S, IN_SIGHTS, SIGHTS_RAD = 500, 5, 500, 0.5

---@type GameType
local bounty = {}

--- Gives a bot the least hunted of those that it has yet to kill. Of equals, the next on the roster.
---@param match Match
---@param hunter Member
local function assign(match, hunter)
  local members, fewest, own_place = match.roster.members, math.huge, 0
  hunter.target = nil
  for place, member in ipairs(members) do
    own_place = member == hunter and place or own_place
  end
  local chosen
  for step = 1, #members - 1 do
    local candidate, pursuers = members[(own_place + step - 1) % #members + 1], 0
    for _, member in ipairs(members) do
      pursuers = pursuers + (member.target == candidate and 1 or 0)
    end
    if not hunter.collected[candidate] and pursuers < fewest then
      chosen, fewest = candidate, pursuers
    end
  end
  hunter.target = chosen
end

---@param shooter Member
---@param victim Member
---@return boolean
local function is_fair(shooter, victim)
  return shooter.target == victim or victim.target == shooter
end

---@param match Match
---@param killer Member
---@param victim Member
local function judge_kill(match, killer, victim)
  local name, trophies = killer.profile.name, killer.trophies
  if killer.target == victim and match.time >= killer.suspended_until_s then
    match.announce("%s collects the bounty on %s", name, victim.profile.name)
    killer.collected[victim], trophies[#trophies + 1] = true, victim
    match.score(killer.team, 1, killer)
    assign(match, killer)
  elseif is_fair(killer, victim) then
    match.announce("%s shoots down %s, for no bounty", name, victim.profile.name)
  else
    match.announce("%s kills the bystander %s", name, victim.profile.name)
    killer.suspended_until_s = match.time + SUSPENDED_S
    if trophies[1] then
      killer.collected[table.remove(trophies)] = nil
      match.score(killer.team, -1, killer)
    end
  end
end

---@param match Match
---@param member Member
---@param other Member
local function add_objectives(match, member, other)
  ---@param offer Offer
  local function amend(offer)
    offer.name = other.profile.name
  end
  member.team.queue:add({
    kind = "hunt target",
    target = other,
    amend = amend,
    open = function()
      return other.idx and member.target == other and match.time >= member.suspended_until_s
    end,
  })
  member.team.queue:add({
    kind = "fight pursuer",
    target = other,
    amend = amend,
    open = function()
      return other.idx and other.target == member and member.target ~= other
    end,
  })
end

function bounty.start(match)
  local members, seen = match.roster.members, {}
  match.score_limit = #members - 1
  for _, member in ipairs(members) do
    assert(not seen[member.team], "bounty needs a side for each bot")
    seen[member.team], member.collected, member.trophies, member.suspended_until_s = true, {}, {}, 0
    assign(match, member)
    for _, other in ipairs(members) do
      if other ~= member then
        add_objectives(match, member, other)
      end
    end
  end
  table.insert(match.columns, {
    title = "Target",
    of = function(member)
      return match.time < member.suspended_until_s and "suspended"
        or member.target and member.target.profile.name
        or ""
    end,
  })

  table.insert(match.on_death, function(member, killer)
    if killer then
      judge_kill(match, killer, member)
    end
  end)

  ---@param name string
  ---@param victim Member|nil
  function match.listeners.hit_by(name, victim)
    local shooter = match.roster.named(name)
    if victim and shooter and shooter ~= victim and not is_fair(shooter, victim) then
      if match.time >= shooter.suspended_until_s then
        match.announce(
          "%s hits the bystander %s, and is suspended",
          shooter.profile.name,
          victim.profile.name
        )
      end
      shooter.suspended_until_s = match.time + SUSPENDED_S
    end
  end
end

--- A bot has none of the stock tasks that pick a fight, so it holds its fire against everyone else.
function bounty.respawn(bot)
  local moves, objective, senses = require("objective_moves"), require("objective"), bot.senses
  bot.add_all(require("task_safety"))
  bot.add_all(require("task_supply"))
  bot.add(require("task_fighting").patrol)
  bot.add(objective({
    name = "hunt target",
    base = 3700,
    bonus = { 100, 300 },
    leaning = "attack",
    line = "attack",
    bonuses = function(offer)
      local picture = senses.picture
      local aimed = picture.target and picture.target.idx == offer.idx and picture.off_nose < SIGHTS_RAD
      return { ["in sights"] = aimed and picture.range < PURSUER_M and IN_SIGHTS or 0 }
    end,
    steer = moves.hunt,
  }))
  bot.add(objective({
    name = "fight pursuer",
    base = 3100,
    bonus = { 100, 300 },
    leaning = "defence",
    bonuses = function(offer)
      return {
        close = CLOSE * math.max(0, 1 - vector.distance(offer.pos, bot.flight.pos) / PURSUER_M),
        ["fired at"] = bot.time - senses.attack.at < GRUDGE_S and FIRED_AT or 0,
      }
    end,
    steer = moves.hunt,
  }))

  table.insert(bot.routines, function()
    local hit = sortie.last_hit()
    if hit and hit.by and hit.age < FRESH_HIT_S then
      bot.team.tell("hit_by", sortie.name(hit.by), bot.team.referee)
    end
  end)
end

return bounty
