-- Hunters. A bot that is shot down drops all its flags, and one more. Bringing n flags to the nexus at once
-- scores n(n+1)/2, so it pays to wait, until somebody hunts you down. Loitering at the nexus costs points.
--
-- The nexus is above the referee, and a flag starts above each flag stand.
--
-- Try: raise "weight: bank flags" for timid bots, or lower it for greedy ones.

assert(sortie, "A game needs Sortie.")

local vector = require("vector")

local TOUCH_M, LEAST_HEIGHT_M = 350, 600
--- Within this range of the nexus, a bot is warned after the first time, and loses a point at the second.
local LOITER_M, WARNED_S, FINED_S = 900, 10, 20
--- With this long left, flags are banked or lost.
local LAST_CALL_S = 30

--- What a flag adds to a task's weight: one that the bot carries, one that lies about, and one that a victim has.
local CARRIED, LYING, HOARDED = 170, 80, 130
--- What banking gains from being nearly dead, from an enemy within `PRESSED_M`,
--- and from winning or running out of time.
local HURT, PRESSED, DECISIVE, PRESSED_M = 500, 150, 1500, 2000
--- A task loses one point of weight for so many metres to go.
local METRES_A_POINT = 15

---@type GameType
local hunters = {}

---@param flags integer
---@return integer points
local function worth_of(flags)
  return flags * (flags + 1) // 2
end

---@param flags integer
---@return string
local function counted(flags)
  return flags == 1 and "a flag" or flags .. " flags"
end

--- Flags that hang in the air until a bot flies through them.
---@class Pile: Target
---@field flags integer
---@field marker string

---@param match Match
---@param piles Pile[]
---@param pos Vector
---@param flags integer
---@param marker string A name that no other pile has.
local function drop(match, piles, pos, flags, marker)
  local pile = { name = counted(flags), pos = pos, flags = flags, marker = marker }
  piles[#piles + 1] = pile
  sortie.marker(marker, { pos = pos, text = flags > 1 and pile.name or "", flag = true, radius = TOUCH_M })
  for _, team in ipairs(match.teams) do
    team.queue:add({
      kind = "collect flags",
      target = pile,
      amend = function(offer)
        offer.flags = flags
      end,
    })
  end
end

---@param match Match
---@param piles Pile[]
local function judge_pickups(match, piles)
  for place = #piles, 1, -1 do
    local pile = piles[place]
    local finder = match.roster.near(pile.pos, TOUCH_M)[1]
    if finder then
      finder.flags = finder.flags + pile.flags
      match.announce("%s picks up %s, and has %d", finder.profile.name, pile.name, finder.flags)
      table.remove(piles, place)
      sortie.marker(pile.marker)
      for _, team in ipairs(match.teams) do
        team.queue:remove(pile)
      end
    end
  end
end

---@param match Match
---@param member Member A living one.
local function judge_nexus(match, member)
  local range = vector.distance(member.pos, match.centre)
  if range < TOUCH_M and member.flags > 0 then
    local flags = member.flags
    member.flags = 0
    match.announce("%s banks %s for %d", member.profile.name, counted(flags), worth_of(flags))
    sortie.send("credit", "captured", member.idx)
    match.score(member.team, worth_of(flags), member)
  end
  member.loitered_s = math.max(0, member.loitered_s + (range < LOITER_M and 1 or -1) * match.pass_s)
  if member.loitered_s > FINED_S then
    member.loitered_s = WARNED_S
    match.announce("%s loses a point for loitering", member.profile.name)
    match.score(member.team, -1, member)
  end
end

--- Shows over a bot how many flags it has, when that has changed.
---@param member Member
local function show_flags(member)
  if member.flags ~= member.flags_shown then
    member.flags_shown = member.flags
    local marker = member.flags > 0
      and {
        pos = member.pos,
        idx = member.idx,
        text = tostring(member.flags),
        faction = member.team.faction,
        flag = true,
      }
    sortie.marker(member.profile.name .. "'s flags", marker or nil)
  end
end

--- What a bot's own team can do about it, and what the others can.
---@param match Match
---@param member Member
local function add_objectives(match, member)
  local nexus = { name = "the nexus", pos = match.centre }
  member.team.queue:add({
    kind = "bank flags",
    target = nexus,
    open = function()
      return member.idx and member.flags > 0
    end,
    amend = function(offer)
      offer.only, offer.flags = member.idx, member.flags
      offer.decisive = member.team.score + worth_of(member.flags) >= match.score_limit
        or match.time_limit_s - match.time < LAST_CALL_S
    end,
  })
  member.team.queue:add({
    kind = "leave nexus",
    target = nexus,
    open = function()
      return member.idx and member.loitered_s > WARNED_S
    end,
    amend = function(offer)
      offer.only = member.idx
    end,
  })
  for _, team in ipairs(match.teams) do
    if team ~= member.team then
      team.queue:add({
        kind = "hunt flags",
        target = member,
        open = function()
          return member.idx
        end,
        amend = function(offer)
          offer.name, offer.flags = member.profile.name, member.flags
        end,
      })
    end
  end
end

function hunters.start(match)
  ---@type Pile[]
  local piles = {}
  sortie.marker("nexus", { pos = match.centre, radius = TOUCH_M })
  for _, stand in ipairs(match.objects_of("tasks:flag_stand")) do
    drop(match, piles, vector.at_altitude(stand.pos, match.altitude), 1, stand.id)
  end
  for _, member in ipairs(match.roster.members) do
    member.flags, member.loitered_s = 0, 0
    add_objectives(match, member)
  end
  table.insert(match.columns, {
    title = "Flags",
    of = function(member)
      return member.flags
    end,
  })

  table.insert(match.on_death, function(member, killer, death)
    -- A crash makes no flag, or it would pay to crash beside a teammate.
    local flags = member.flags + (killer and 1 or 0)
    member.flags, member.loitered_s = 0, 0
    if flags > 0 then
      local altitude = math.max(guidance.altitude(death.pos), sortie.elevation(death.pos) + LEAST_HEIGHT_M)
      local fate = killer and "is shot down by " .. killer.profile.name or "goes down"
      match.announce("%s %s, and drops %s", member.profile.name, fate, counted(flags))
      drop(match, piles, vector.at_altitude(death.pos, altitude), flags, death.name)
    end
  end)

  table.insert(match.rules, function()
    judge_pickups(match, piles)
    for _, member in ipairs(match.roster.members) do
      if member.idx then
        judge_nexus(match, member)
      end
      show_flags(member)
    end
  end)
end

function hunters.respawn(bot)
  local moves, objective = require("objective_moves"), require("objective")
  ---@param offer Offer
  ---@return number bonus
  local function far(offer)
    return -vector.distance(offer.pos, bot.flight.pos) / METRES_A_POINT
  end
  bot.add_all(require("task_stock"))
  bot.add(objective({
    name = "leave nexus",
    base = 4600,
    bonus = { 100, 100 },
    leaning = "defence",
    steer = function(offer)
      local out = vector.unit(vector.level(vector.sub(bot.flight.pos, offer.pos), offer.pos))
      bot.pilot.move_to(vector.add_scaled(bot.flight.pos, out, 3 * LOITER_M), "express")
    end,
  }))
  bot.add(objective({
    name = "collect flags",
    base = 3800,
    bonus = { 100, 200 },
    leaning = "attack",
    line = "collect",
    bonuses = function(offer)
      return { flags = LYING * offer.flags, far = far(offer) }
    end,
    steer = moves.touch,
  }))
  bot.add(objective({
    name = "hunt flags",
    base = 3400,
    bonus = { 100, 300 },
    leaning = "attack",
    line = "attack",
    bonuses = function(offer)
      return { flags = HOARDED * offer.flags, far = far(offer) }
    end,
    steer = moves.hunt,
  }))
  bot.add(objective({
    name = "bank flags",
    base = 3150,
    bonus = { 100, 300 },
    leaning = "defence",
    line = "bank",
    bonuses = function(offer)
      return {
        flags = CARRIED * offer.flags,
        hurt = HURT * (1 - bot.health),
        pressed = bot.senses.enemy_near(bot.flight.pos, PRESSED_M) and PRESSED or 0,
        decisive = offer.decisive and DECISIVE or 0,
      }
    end,
    steer = moves.touch,
  }))
end

return hunters
