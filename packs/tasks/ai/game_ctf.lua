-- Capture the flag. Fly through their flag to take it, and through your own, at home, to score.
-- A flag whose carrier dies hangs there: its own team returns it with a touch, and the other takes it on.

assert(sortie, "A game needs Sortie.")

---@type GameType
local ctf = {}

--- What a team can do about its own flag.
---@param queue Queue
---@param ours Flag
local function add_defence(queue, ours)
  queue:add({ kind = "defend flag", target = ours, open = ours.is_home })
  queue:add({
    kind = "return flag",
    target = ours,
    open = function()
      return ours.dropped_s
    end,
  })
  queue:add({
    kind = "kill flag carrier",
    target = ours,
    places = 2,
    amend = ours.name_carrier,
    open = function()
      return ours.carrier
    end,
  })
end

--- What a team can do about another's.
---@param team Team
---@param ours Flag
---@param theirs Flag
local function add_attack(team, ours, theirs)
  local function we_have_it()
    return theirs.carrier and theirs.carrier.team == team
  end
  team.queue:add({
    kind = "grab flag",
    target = theirs,
    places = 2,
    open = function()
      return not theirs.carrier
    end,
  })
  team.queue:add({ kind = "escort capper", target = theirs, open = we_have_it, amend = theirs.name_carrier })
  team.queue:add({
    kind = "capture flag",
    target = theirs,
    open = we_have_it,
    amend = function(offer)
      offer.only, offer.pos, offer.wait = theirs.carrier.idx, ours.home, not ours.is_home()
    end,
  })
end

---@param match Match
---@param flags Flag[]
---@param flag Flag
---@param member Member Who has just touched it.
local function touch(match, flags, flag, member)
  if member.team.faction ~= flag.faction then
    return flag.give_to(member)
  elseif flag.dropped_s then
    match.announce("%s returns the %s", member.profile.name, flag.name)
    sortie.send("credit", "returned", member.idx)
    return flag.send_home()
  end
  for _, taken in ipairs(flags) do
    if taken.carrier == member then
      match.announce("%s captures the %s", member.profile.name, taken.name)
      sortie.send("credit", "captured", member.idx)
      taken.send_home()
      match.score(member.team, 1, member)
    end
  end
end

function ctf.start(match)
  local new_flag, flags = require("match_flag"), {}
  for place, stand in ipairs(match.objects_of("tasks:flag_stand")) do
    flags[place] = new_flag(match, stand.side .. " flag", stand.pos, stand.faction)
  end
  assert(#flags >= 2, "capture the flag needs a tasks:flag_stand on each of two sides")

  for _, ours in ipairs(flags) do
    add_defence(match.teams[ours.faction].queue, ours)
    for _, theirs in ipairs(flags) do
      if theirs.faction ~= ours.faction then
        add_attack(match.teams[ours.faction], ours, theirs)
      end
    end
  end
  match.sites.add_objectives()

  table.insert(match.rules, function()
    for _, flag in ipairs(flags) do
      local was = flag.dropped_s
      for _, member in ipairs(flag.touchers()) do
        if not flag.carrier and flag.dropped_s == was then
          touch(match, flags, flag, member)
        end
      end
    end
  end)
end

function ctf.respawn(bot)
  bot.add_all(require("task_stock"))
  for _, task in pairs(require("objective_flags")) do
    bot.add(task)
  end
  bot.add_all(require("objective_bases"))
end

return ctf
