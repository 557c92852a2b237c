-- Capture and hold. Fly through a point to turn it to your side, which then scores one a second for it.

assert(sortie, "A game needs Sortie.")

local vector = require("vector")

local TOUCH_M = 350
--- A point that has just been turned cannot be turned back at once.
local LOCKED_S = 10

---@type GameType
local hold = {}

---@param match Match
---@param beacon MissionObject
local function add_point(match, beacon)
  local point = { name = beacon.id, pos = vector.at_altitude(beacon.pos, match.altitude) }
  local owner, turned_s = nil, -math.huge

  local function show()
    sortie.marker(
      point.name,
      { pos = point.pos, faction = owner and owner.faction, flag = true, radius = TOUCH_M }
    )
  end

  for _, team in ipairs(match.teams) do
    team.queue:add({
      kind = "take point",
      target = point,
      open = function()
        return owner ~= team
      end,
    })
    team.queue:add({
      kind = "defend point",
      target = point,
      open = function()
        return owner == team
      end,
    })
  end

  table.insert(match.rules, function()
    for _, member in ipairs(match.roster.near(point.pos, TOUCH_M)) do
      if member.team ~= owner and match.time - turned_s > LOCKED_S then
        owner, turned_s, point.taker = member.team, match.time, member
        match.announce("%s takes %s", member.profile.name, point.name)
        show()
      end
    end
    if owner then
      match.score(owner, match.pass_s, point.taker)
    end
  end)
  show()
end

function hold.start(match)
  local beacons = match.objects_of("tasks:flag_stand")
  assert(#beacons > 0, "capture and hold needs a tasks:flag_stand for each point")
  for _, beacon in ipairs(beacons) do
    add_point(match, beacon)
  end
  match.sites.add_objectives()
end

function hold.respawn(bot)
  local moves, objective = require("objective_moves"), require("objective")
  bot.add_all(require("task_stock"))
  bot.add(objective({
    name = "take point",
    base = 3900,
    bonus = { 100, 300 },
    leaning = "attack",
    line = "attack",
    steer = moves.touch,
  }))
  bot.add(objective({
    name = "defend point",
    base = 3700,
    bonus = { 100, 300 },
    leaning = "defence",
    line = "defend",
    steer = function(offer)
      moves.guard(offer.pos)
    end,
  }))
  bot.add_all(require("objective_bases"))
end

return hold
