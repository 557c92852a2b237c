-- Capture the flag. Fly through their flag to take it, and through your own ring to score.
-- A flag whose carrier dies hangs there: its own team returns it with a touch, and the other takes it on.

assert(sortie, "A game needs Sortie.")

local vector = require("vector")

--- A carrier that has to wait circles its ring. Within this range, it captures as soon as it may.
local WAITING_M = 1400

---@type GameType
local ctf = {}

--- By the classic rule a team scores only while its own flag is at home. So that no stand-off lasts for ever, a
--- mission can waive that once the flag has been away for `standoff_s`.
---@param match Match
---@param flag Flag
---@return boolean
local function can_score_at(match, flag)
  return flag.is_home()
    or match.settings.needs_own_flag == false
    or match.time - flag.left_s > (match.settings.standoff_s or math.huge)
end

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
---@param match Match
---@param team Team
---@param ours Flag
---@param theirs Flag
local function add_attack(match, team, ours, theirs)
  ---@return boolean|nil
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
      offer.only, offer.pos, offer.wait = theirs.carrier.idx, ours.home, not can_score_at(match, ours)
    end,
  })
end

--- An enemy takes a flag with a touch, and a friend returns it if it was dropped.
---@param match Match
---@param flag Flag
local function judge_touches(match, flag)
  for _, member in ipairs(flag.touchers()) do
    if member.team.faction ~= flag.faction then
      return flag.give_to(member)
    elseif flag.dropped_s then
      match.announce("%s returns the %s", member.profile.name, flag.name)
      sortie.send("credit", "returned", member.idx)
      return flag.send_home()
    end
  end
end

---@param match Match
---@param taken Flag
---@param goal Flag
local function judge_capture(match, taken, goal)
  local carrier = taken.carrier
  if not carrier or carrier.team.faction ~= goal.faction then
    return
  end
  local near, waited = vector.distance(carrier.pos, goal.home) < WAITING_M, taken.waiting == carrier.name
  local allowed = can_score_at(match, goal)
  taken.waiting = near and not allowed and carrier.name or nil
  if allowed and (goal.is_at_stand(carrier) or near and waited) then
    match.announce("%s captures the %s", carrier.profile.name, taken.name)
    sortie.send("credit", "captured", carrier.idx)
    taken.send_home()
    match.score(carrier.team, 1, carrier)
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
        add_attack(match, match.teams[ours.faction], ours, theirs)
      end
    end
  end
  match.sites.add_objectives()

  table.insert(match.rules, function()
    for _, flag in ipairs(flags) do
      judge_touches(match, flag)
      for _, goal in ipairs(flags) do
        judge_capture(match, flag, goal)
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
