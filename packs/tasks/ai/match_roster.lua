-- Who plays in a match: joining, spawning, dying and coming back.

-- sortie: allow-file ground-truth
assert(sortie, "A match needs Sortie.")

local profiles = require("bot_profiles")
local vector = require("vector")

local SPAWN_MPS = 220
--- Bots spawn abreast, this far apart, and each a little off its mark.
local ABREAST_M, SCATTER_M = 350, 200
--- Loading a script is dear, so a crowd is spawned over several passes.
local SPAWNS_PER_PASS = 12
local USUAL_BOTS, MOST_BOTS = 8, 32
local USUAL_RESPAWN_S = 6
local BID_LASTS_S = 2

---@class Member
---@field profile Profile
---@field team Team
---@field idx integer|nil Its entity index, while it is alive. The next three describe that entity.
---@field name string
---@field pos Vector
---@field vel Vector
---@field score number
---@field kills integer
---@field deaths integer
---@field bids table<string, number>|nil
---@field place integer Its place in its team, from 0.
---@field due_s number When it next spawns.
---@field flown_skill number|nil What it says that its skill is.
---@field benched boolean|nil Left off the scoreboard.
---@field [string] any What a game type keeps of it.

--- A skill range as a mission writes it: one number, or the least and the most.
---@param skill number|number[]|nil
---@return number least
---@return number most
local function range_of(skill)
  if type(skill) == "table" then
    return skill[1] or 0, skill[2] or 1
  end
  return skill or 0, skill or 1
end

---@param match Match
return function(match)
  local settings = match.settings
  local least, most = range_of(settings.skill)
  least, most = sortie.param("least skill", least, 0, 1), sortie.param("most skill", most, 0, 1)
  local count = sortie.param("bots", settings.bots or USUAL_BOTS, 0, MOST_BOTS) // 1

  ---@type { members: Member[] }
  local roster = { members = {} }
  local members, by_name = roster.members, {}

  ---@param team Team
  ---@return integer
  local function size_of(team)
    local size = 0
    for _, member in ipairs(members) do
      size = size + (member.team == team and 1 or 0)
    end
    return size
  end

  ---@param side? string The smallest team if absent.
  ---@return Team
  function roster.team_of(side)
    local found
    for _, team in ipairs(match.teams) do
      if team.side == side or not side and (not found or size_of(team) < size_of(found)) then
        found = team
      end
    end
    return found or error(('the mission has no side "%s"'):format(side), 0)
  end

  --- Adds a bot, which spawns on the next pass.
  ---@param who string|integer|Profile A name or a place in `bot_profiles`, or a profile of your own.
  ---@param side? string The smallest team if absent.
  ---@return Member
  function roster.join(who, side)
    local team = roster.team_of(side)
    local profile = profiles.complete(type(who) == "table" and who or profiles.find(who))
    local member =
      { profile = profile, team = team, place = size_of(team), due_s = 0, score = 0, kills = 0, deaths = 0 }
    members[#members + 1] = member
    return member
  end

  --- Joins the bots that the mission names, and then others up to its count, with their skills fitted to its range.
  function roster.fill()
    local taken = {}
    for _, entry in ipairs(settings.join or {}) do
      taken[roster.join(entry.bot, entry.side).profile.name] = true
    end
    local place = 0
    while #members < count do
      local profile = profiles[place % #profiles + 1]
      if place >= #profiles or not taken[profile.name] then
        local member = roster.join(profile)
        local own = (settings.skill_by_side or {})[member.team.side]
        local from, to = range_of(own or { least, most })
        member.profile.skill = from + (to - from) * member.profile.skill
        member.profile.name = profile.name .. (place >= #profiles and place // #profiles + 1 or "")
      end
      place = place + 1
    end
  end

  ---@param name string An entity's name.
  ---@return Member|nil member Nil unless that entity is alive.
  function roster.named(name)
    local member = by_name[name]
    return member and member.idx and member.name == name and member or nil
  end

  ---@param member Member
  local function spawn(member)
    local base = match.sites.base_of(member.team)
    local right = vector.from_bearing(math.rad(base.heading + 90), base.pos)
    local across = (member.place - (size_of(member.team) - 1) / 2) * ABREAST_M
    local mark = vector.at_altitude(vector.add_scaled(base.pos, right, across), match.altitude)
    local pos = vector.offset(
      mark,
      SCATTER_M * (math.random() - 0.5),
      SCATTER_M * (math.random() - 0.5),
      SCATTER_M * math.random()
    )
    member.idx = sortie.spawn({
      type = settings.aircraft or "tasks:shrike",
      loadout = settings.loadout,
      name = member.profile.name,
      side = member.team.side,
      pos = pos,
      heading = base.heading,
      speed = SPAWN_MPS,
      ai = sortie.controller(),
      briefing = { profile = member.profile, home = match.centre, referee = sortie.index() },
    })
    member.due_s, member.bids = math.huge, nil
    if member.idx then
      member.name = sortie.name(member.idx)
      by_name[member.name] = member
    end
  end

  ---@param death Death
  function roster.note_death(death)
    local member, killer = roster.named(death.name), by_name[death.by]
    if not member then
      return
    end
    member.idx, member.deaths, member.due_s =
      nil, member.deaths + 1, match.time + (settings.respawn_s or USUAL_RESPAWN_S)
    killer = killer and killer.team ~= member.team and killer or nil
    if killer then
      killer.kills = killer.kills + 1
    end
    sortie.send("down", { idx = death.idx, by = death.by }, "all")
    for _, hook in ipairs(match.on_death) do
      hook(member, killer, death)
    end
  end

  --- Takes a bot out of the air, which counts as no death.
  ---@param member Member
  ---@param seconds number Until it spawns again; `math.huge` for never.
  function roster.withdraw(member, seconds)
    if member.idx then
      world.despawn(member.idx)
      sortie.send("down", { idx = member.idx }, "all")
    end
    member.idx, member.due_s = nil, match.time + seconds
  end

  --- Spawns those whose time has come, and finds where everyone is.
  function roster.update()
    local room = SPAWNS_PER_PASS
    for _, member in ipairs(members) do
      if match.time >= member.due_s and room > 0 then
        room = room - 1
        spawn(member)
      end
      local state = member.idx and get_entity(member.idx)
      if state then
        member.pos, member.vel = state.pos, state.vel
      end
    end
  end

  --- The living bots within a range of a point.
  ---@param point Vector
  ---@param range_m number
  ---@return Member[]
  function roster.near(point, range_m)
    local found = {}
    for _, member in ipairs(members) do
      found[#found + 1] = member.idx and vector.distance(member.pos, point) < range_m and member or nil
    end
    return found
  end

  --- A team's living bots that have bid lately.
  ---@param team Team
  ---@return Member[]
  function roster.bidders(team)
    local found = {}
    for _, member in ipairs(members) do
      local bidding = member.team == team
        and member.idx
        and member.bids
        and match.time - member.bid_at < BID_LASTS_S
      found[#found + 1] = bidding and member or nil
    end
    return found
  end

  return roster
end
