-- Practice at capture the flag, with no limit and no winner. Sliders set how many of each side attack and defend,
-- and switch the turrets off, in flight. A bot does only what its role is for.
--
-- Try: fly one of the bots by hand. In the console, `order referee reset_flags` sends the flags home.

assert(sortie, "A game needs Sortie.")

local game = require("game")

local MOST_OF_A_ROLE = 4
local ROLES = { "attackers", "defenders" }
--- Who may take each objective. Nobody takes the rest.
local ROLE_FOR = {
  ["grab flag"] = "attackers",
  ["capture flag"] = "attackers",
  ["escort capper"] = "attackers",
  ["defend flag"] = "defenders",
  ["return flag"] = "defenders",
  ["kill flag carrier"] = "defenders",
}

---@param team Team
local function reserve_objectives(team)
  for _, objective in ipairs(team.queue.objectives) do
    local role = ROLE_FOR[objective.kind]
    objective.places = role and MOST_OF_A_ROLE or 0
    -- Whoever has a flag may bring it home, though a defender took it only by chance.
    objective.may_take = function(member)
      return member.role == role or objective.kind == "capture flag"
    end
  end
end

--- Joins as many bots as the sliders can ask for. They wait on the ground until they are wanted.
---@param match Match
---@return table<Team, table<string, Member[]>> squads By team and role.
local function enlist(match)
  local profiles, squads = require("bot_profiles"), {}
  for _, team in ipairs(match.teams) do
    squads[team] = { attackers = {}, defenders = {} }
  end
  local place = 0
  for _ = 1, MOST_OF_A_ROLE do
    for _, role in ipairs(ROLES) do
      for _, team in ipairs(match.teams) do
        local member = match.roster.join(place % #profiles + 1, team.side)
        member.profile.name = member.profile.name .. (place >= #profiles and place // #profiles + 1 or "")
        member.due_s, place = math.huge, place + 1
        table.insert(squads[team][role], member)
      end
    end
  end
  return squads
end

--- Calls bots up, or stands them down, until a role has as many as its slider says.
---@param match Match
---@param team Team
---@param role string
---@param squad Member[]
local function follow_slider(match, team, role, squad)
  local usual = ((match.settings.roles or {})[team.side] or {})[role] or 1
  local wanted = sortie.param(team.side .. " " .. role, usual, 0, MOST_OF_A_ROLE) + 0.5
  for place, member in ipairs(squad) do
    if (place <= wanted) ~= (member.role ~= nil) then
      member.role = place <= wanted and role or nil
      match.roster.withdraw(member, member.role and 0 or math.huge)
    end
    member.benched = not member.role
  end
end

return game.wrap(require("game_ctf"), {
  start = function(match, beneath)
    beneath(match)
    match.score_limit, match.time_limit_s = math.huge, math.huge
    local squads = enlist(match)
    for _, team in ipairs(match.teams) do
      reserve_objectives(team)
    end
    table.insert(match.columns, {
      title = "Role",
      of = function(member)
        return member.role and member.role:sub(1, -2) or ""
      end,
    })

    table.insert(match.rules, function()
      match.sites.switch_turrets(sortie.param("turrets on", 1, 0, 1) >= 0.5)
      for _, team in ipairs(match.teams) do
        for _, role in ipairs(ROLES) do
          follow_slider(match, team, role, squads[team][role])
        end
      end
      for _, flag in ipairs(match.flags) do
        if flag.carrier and not flag.carrier.idx then
          flag.send_home()
        end
      end
    end)

    ---@param order any
    function match.listeners.order(order)
      if type(order) == "table" and order.mode == "reset_flags" then
        match.announce("The flags are reset")
        for _, flag in ipairs(match.flags) do
          flag.send_home()
        end
      end
    end
  end,
})
