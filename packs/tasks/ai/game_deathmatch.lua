-- Deathmatch. A kill is a point. There are no objectives, so bots have only their personal tasks.

---@type GameType
local deathmatch = {}

function deathmatch.start(match)
  table.insert(match.on_death, function(member, killer)
    if killer then
      match.announce("%s shoots down %s", killer.profile.name, member.profile.name)
      match.score(killer.team, 1, killer)
    end
  end)
end

function deathmatch.respawn(bot)
  bot.add_all(require("task_stock"))
end

return deathmatch
