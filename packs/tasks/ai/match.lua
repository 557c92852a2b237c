-- The referee of a game: it keeps the score, and ten times a second runs the roster, the sites, the
-- game's own rules and the teams' queues. It reads the ground truth, which would be cheating in a bot.

-- sortie: allow-file ground-truth
assert(sortie, "A match needs Sortie.")

local vector = require("vector")

local new_queue = require("match_queue")
local new_roster = require("match_roster")
local new_sites = require("match_sites")

local TICKS_A_SECOND = 60
local PASS_TICKS, PASSES_PER_BROADCAST = 6, 6
local OVERTIME_S = 120
local USUAL_SCORE_LIMIT, USUAL_ALTITUDE_M = 3, 1200

---@class Team
---@field side string
---@field faction integer
---@field score number
---@field queue Queue
---@field note string|nil What the scoreboard says of it, in the game type's first column.

local mission = sortie.mission()
local settings = mission.data

--- It has a slider, unless the mission says `score_limit: false`.
---@return number
local function read_score_limit()
  local limit = settings.score_limit or USUAL_SCORE_LIMIT
  return settings.score_limit == false and math.huge
    or sortie.param("score limit", limit, 1, math.max(10, 4 * limit)) // 1
end

---@class Match
local match = {
  --- The mission's `data`.
  settings = settings,
  ---@type MissionObject[]
  objects = {},
  --- By faction.
  ---@type Team[]
  teams = {},
  --- Seconds since it began.
  time = 0,
  --- Seconds from one pass of the rules to the next.
  pass_s = PASS_TICKS / TICKS_A_SECOND,
  score_limit = read_score_limit(),
  --- When it runs out, the leader wins.
  time_limit_s = settings.time_limit_s or math.huge,
  --- The altitude at which bots spawn and flags hang.
  altitude = settings.altitude or USUAL_ALTITUDE_M,
  --- The referee stands in the middle of the arena.
  ---@type Vector
  centre = nil,
  --- A game type's rules. Each is called on every pass.
  ---@type fun()[]
  rules = {},
  --- Called as a bot dies. `killer` is nil unless another bot shot it down.
  ---@type fun(member: Member, killer: Member|nil, death: Death)[]
  on_death = {},
  --- What to do with a message, by its topic. `member` is nil unless a bot sent it.
  ---@type table<string, fun(data: any, member: Member|nil)>
  listeners = {},
  --- A game type's own columns of the scoreboard.
  ---@type { title: string, of: fun(member: Member): string|number }[]
  columns = {},
  --- Those that `match_flag` has made.
  ---@type Flag[]
  flags = {},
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

--- The team with the most points; nil if several have.
---@return Team|nil
function match.leader()
  local leader, most = nil, -math.huge
  for _, team in ipairs(match.teams) do
    local score = team.score // 1
    if score >= most then
      leader, most = score > most and team or nil, score
    end
  end
  return leader
end

--- Ends the match, and with it the mission.
---@param winner Team|nil Nil for a draw.
function match.finish(winner)
  if match.over then
    return
  end
  match.over = true
  if winner then
    match.announce("%s wins with %d", winner.side, winner.score // 1)
  else
    match.announce("It is a draw")
  end
  sortie.declare_winner(winner and winner.side)
end

--- Adds to a team's score, or takes from it. Reaching the limit wins.
---@param team Team
---@param points number
---@param scorer? Member
function match.score(team, points, scorer)
  if match.over then
    return
  end
  team.score = team.score + points
  sortie.set_score(team.side, team.score // 1)
  if scorer then
    scorer.score = scorer.score + points
  end
  if team.score >= match.score_limit then
    match.finish(team)
  end
end

---@param team Team
---@return (string|number)[]
local function row_of_team(team)
  local limit = match.score_limit < math.huge and (" of %d"):format(match.score_limit) or ""
  local row = { team.side:upper(), ("%d%s"):format(team.score // 1, limit), "", "", "" }
  for place in ipairs(match.columns) do
    row[#row + 1] = place == 1 and team.note or ""
  end
  return row
end

---@param member Member
---@return (string|number)[]
local function row_of_member(member)
  local skill = ("%.2f"):format(member.flown_skill or member.profile.skill)
  local row = { member.profile.name, math.floor(member.score), member.kills, member.deaths, skill }
  for _, column in ipairs(match.columns) do
    row[#row + 1] = column.of(member)
  end
  return row
end

local function show_scores()
  local rows = { { "Name", "Score", "Kills", "Deaths", "Skill" } }
  for _, column in ipairs(match.columns) do
    table.insert(rows[1], column.title)
  end
  for _, team in ipairs(match.teams) do
    rows[#rows + 1] = row_of_team(team)
    for _, member in ipairs(match.roster.members) do
      rows[#rows + 1] = member.team == team and not member.benched and row_of_member(member) or nil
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

---@param bids table<string, number>
---@param member Member|nil
function match.listeners.bids(bids, member)
  if member then
    member.bids, member.bid_at = bids, match.time
  end
end

--- A bot's own script has the last word on its skill.
---@param skill number
---@param member Member|nil
function match.listeners.skill(skill, member)
  if member then
    member.flown_skill = skill
  end
end

---@param name string
---@param member Member|nil
function match.listeners.repair(name, member)
  if member then
    match.sites.repair(name, member)
  end
end

local function listen()
  for _, message in ipairs(sortie.receive()) do
    local listener = match.listeners[message.topic]
    if listener then
      listener(message.data, match.roster.named(message.name))
    end
  end
end

--- Once time is up the leader wins. Teams that are level play on for a while, until one leads.
local function watch_the_clock()
  local late_s = match.time - match.time_limit_s
  if late_s >= 0 and not match.over and (match.leader() or late_s >= OVERTIME_S) then
    match.announce("Time is up")
    match.finish(match.leader())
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
  watch_the_clock()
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
    match.time = ticks / TICKS_A_SECOND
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
