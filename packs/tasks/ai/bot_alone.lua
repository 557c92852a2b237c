-- A bot with the stock personal tasks and no team. It needs nothing of Sortie: give it to any
-- fighter with `ai: lua bot_alone`, in strict mode too.
--
-- Try: become another of `bot_profiles`, or add a task of your own.

local bot = require("bot")

bot.become("Vex")
bot.add_all(require("task_stock"))

---@param state State
---@return Controls
function compute_control(state)
  return bot.fly(state)
end
