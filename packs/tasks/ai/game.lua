-- Game types. A game type is a table with two hooks:
--
--   start(match)   runs once, in the referee: it sets the rules and fills the teams' queues
--   respawn(bot)   runs in each bot as it spawns: it adds the bot's tasks
--
-- One script plays both parts. The mission hangs it on the referee, which hands it to every bot.

assert(sortie, "A game needs Sortie's radio and referee, so it cannot be played in strict mode.")

---@class GameType
---@field start fun(match: Match)
---@field respawn fun(bot: Bot)

local game = {}

--- A new game type on top of another. Each hook that is given gets the one beneath as its last argument.
---@param beneath GameType
---@param hooks { start?: fun(match: Match, beneath: fun(match: Match)), respawn?: fun(bot: Bot, beneath: fun(bot: Bot)) }
---@return GameType
function game.wrap(beneath, hooks)
  local wrapped = { start = beneath.start, respawn = beneath.respawn }
  for name, hook in pairs(hooks) do
    local inner = wrapped[name] or error(('a game type has no hook "%s"'):format(name), 2)
    wrapped[name] = function(subject)
      return hook(subject, inner)
    end
  end
  return wrapped
end

--- Plays this entity's part in a game.
---@param game_type GameType
---@return fun(state: State): Controls compute_control
function game.play(game_type)
  local briefing = sortie.briefing()
  if not briefing then
    return require("match")(game_type)
  end
  local bot = require("bot")
  bot.become(briefing.profile)
  -- Until it is moved, this slider leaves each bot its own skill. The arena and the tuner can set it for one side.
  bot.profile.skill = sortie.param("skill", bot.profile.skill, 0, 1)
  bot.home, bot.team.referee = briefing.home, briefing.referee
  game_type.respawn(bot)
  bot.add(require("task_order"))
  bot.team.tell("skill", bot.profile.skill, briefing.referee)
  return bot.fly
end

return game
