-- The referee of a game: it keeps the score, and ten times a second runs the roster, the sites, the
-- game's own rules and the teams' queues. It reads the ground truth, which would be cheating in a bot.

-- sortie: allow-file ground-truth
assert(sortie, "A match needs Sortie.")

local vector = require("vector")

local new_queue = require("match_queue")
local new_roster = require("match_roster")
local new_sites = require("match_sites")

local PASS_TICKS, PASSES_PER_BROADCAST = 6, 6

---@class Team
---@field side string
---@field faction integer
---@field score number
---@field queue Queue

local mission = sortie.mission()
local settings = mission.data

---@class Match
local match = {
  --- The mission's `data`.
  settings = settings,
  ---@type MissionObject[]
  objects = {},
  --- By faction.
  ---@type Team[]
  teams = {},
  time = 0,
  --- Seconds from one pass of the rules to the next.
  pass_s = PASS_TICKS / 60,
  score_limit = sortie.param(
    "score limit",
    settings.score_limit or 3,
    1,
    math.max(10, 4 * (settings.score_limit or 3))
  ) // 1,
  --- The altitude at which bots spawn and flags hang.
  altitude = settings.altitude or 1200,
  --- The referee stands in the middle of the arena.
  ---@type Vector
  centre = nil,
  --- A game type's rules. Each is called on every pass.
  ---@type fun()[]
  rules = {},
  --- Called as a bot dies. `killer` is nil unless another bot shot it down.
  ---@type fun(member: Member, killer: Member|nil, death: Death)[]
  on_death = {},
  over = false,
}

match.roster = new_roster(match)
match.sites = new_sites(match)

--- The mission's objects of one entity type.
---@param type_id string
---@return MissionObject[]
function match.objects_of(type_id)
  local found = {}
  for _, object in ipairs(match.objects) do
    found[#found + 1] = object.type == type_id and object or nil
  end
  return found
end

--- Writes a line of commentary to the log.
---@param text string A format for the values.
function match.announce(text, ...)
  print(text:format(...))
end

--- Adds to a team's score, and ends the mission at the limit.
---@param team Team
---@param points number
---@param scorer? Member
function match.score(team, points, scorer)
  if match.over then
    return
  end
  world.score_objective(team.faction, (team.score + points) // 1 - team.score // 1)
  team.score = team.score + points
  if scorer then
    scorer.score = scorer.score + points
  end
  if team.score >= match.score_limit then
    match.over = true
    match.announce("%s wins with %d", team.side, team.score // 1)
    world.mission_success()
  end
end

local function show_scores()
  local rows = { { "Name", "Score", "Kills", "Deaths", "Skill" } }
  for _, team in ipairs(match.teams) do
    rows[#rows + 1] =
      { team.side:upper(), ("%d of %d"):format(team.score // 1, match.score_limit), "", "", "" }
    for _, member in ipairs(match.roster.members) do
      if member.team == team then
        local score, skill = math.floor(member.score), ("%.2f"):format(member.profile.skill)
        rows[#rows + 1] = { member.profile.name, score, member.kills, member.deaths, skill }
      end
    end
  end
  sortie.board("Scoreboard", rows)
end

--- Adds the objectives of the data file that the mission names, if it names one.
local function add_listed_objectives()
  for _, listed in ipairs(settings.objectives and sortie.data(settings.objectives).objective or {}) do
    local target = listed.pos and { name = listed.target, pos = sortie.place(table.unpack(listed.pos)) }
    match.roster.team_of(listed.side).queue:list(listed, target or match.sites.find(listed.target))
  end
end

---@param game_type GameType
---@param state State
local function begin(game_type, state)
  match.objects, match.centre = sortie.mission().objects, vector.at_altitude(state.pos, match.altitude)
  for faction, side in ipairs(mission.sides) do
    match.teams[faction] = { side = side, faction = faction, score = 0, queue = new_queue(side) }
  end
  match.sites.survey()
  match.roster.fill()
  game_type.start(match)
  add_listed_objectives()
end

local function listen()
  for _, message in ipairs(sortie.receive()) do
    local member = match.roster.named(message.name)
    if member and message.topic == "bids" then
      member.bids, member.bid_at = message.data, match.time
    elseif member and message.topic == "repair" then
      match.sites.repair(message.data, member)
    end
  end
end

---@param broadcast boolean
local function pass(broadcast)
  for _, death in ipairs(sortie.deaths()) do
    match.roster.note_death(death)
    match.sites.note_death(death)
  end
  match.roster.update()
  listen()
  match.sites.update()
  for _, rule in ipairs(match.rules) do
    rule()
  end
  if broadcast then
    for _, team in ipairs(match.teams) do
      team.queue:update(match.roster.bidders(team), match.sites.supplies_of(team))
    end
  end
  if broadcast or match.over then
    show_scores()
  end
end

---@param game_type GameType
---@return fun(state: State): Controls compute_control
return function(game_type)
  local ticks, sound = -1, false
  return function(state)
    ticks = ticks + 1
    match.time = ticks / 60
    if ticks == 0 then
      begin(game_type, state)
      sound = true
    end
    -- A mistake in the setting up has been logged, and would only breed more.
    if sound and ticks % PASS_TICKS == 0 and not match.over then
      pass(ticks // PASS_TICKS % PASSES_PER_BROADCAST == 0)
    end
    return {}
  end
end
