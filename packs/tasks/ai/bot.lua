-- A bot: a profile, a scheduler, and the parts that its tasks work through.
--
--   local bot = require("bot")
--   bot.become("Vex")
--   bot.add_all(require("task_stock"))
--   compute_control = bot.fly
--
-- It runs in the game too. There it has no team, since the game has no radio.

-- `require` runs a file anew each time, but an aircraft has one bot for all its modules.
if SHARED_BOT then
  return SHARED_BOT
end

local autopilot = require("autopilot")
local dev = require("dev")
local profiles = require("bot_profiles")
local scheduler = require("scheduler")
local tracks = require("tracks")

--- Bonuses drift as the aircraft moves, and without a margin two close tasks would trade places.
local MARGIN = 40
local THOUGHTS_PER_PASS = 3
--- Thoughts follow the sensors, but the radio and the flying cannot wait for slow ones.
local LONGEST_PAUSE_S = 0.195

---@class Bot
local bot = {
  profile = profiles.complete({ name = "Bot" }),
  tasks = scheduler.new({ margin = MARGIN }),
  flight = autopilot.flight,
  --- True ten times a second, as the sensors report. Between thoughts the autopilot's orders stand.
  thinking = false,
  --- Seconds since it spawned.
  time = 0,
  --- Shares, from 0 to 1. The game tells a script nothing of its fuel, which there stays at 1.
  health = 1,
  fuel = 1,
  --- The middle of its patrol: where it spawned, unless it is told otherwise.
  ---@type Vector|nil
  home = nil,
  --- The places to fly through for repairs, fuel and weapons.
  ---@type Vector[]
  supplies = {},
  --- Places to keep clear of, beyond those that it sees for itself.
  ---@type { pos: Vector, radius: number }[]
  hazards = {},
  --- What else to do on each thought, whichever task flies.
  ---@type fun()[]
  routines = {},
  --- How long a target out of sight stays known, and how long its last position is then searched.
  memory_s = dev.param("contact memory (s)", 15, 1, 60),
  search_s = dev.param("search time (s)", 10, 0, 60),
}
SHARED_BOT = bot

bot.weapons = require("bot_weapons")(bot)
bot.senses = require("bot_senses")(bot)
bot.pilot = require("bot_pilot")(bot)
bot.strike = require("bot_strike")(bot)
bot.team = require("bot_team")(bot)

--- Takes on a profile.
---@param who string|integer|Profile A name or a place in `bot_profiles`, or a profile of your own.
function bot.become(who)
  bot.profile = profiles.complete(type(who) == "table" and who or profiles.find(who))
end

--- Fills in the two methods that most tasks share. `steer` gives the pilot its orders on each thought,
--- `monitor` flies them on each tick, and `retire` clears them.
---@param task Task|{ steer: fun(self: Task) }
---@return Task
function bot.task(task)
  task.monitor = task.monitor
    or function(self)
      if bot.thinking then
        self:steer()
      end
      return bot.pilot.controls()
    end
  task.retire = task.retire or bot.pilot.clear
  return task
end

---@param task Task
---@return Task handle
function bot.add(task)
  return bot.tasks:add(task)
end

---@param tasks Task[]
function bot.add_all(tasks)
  for _, task in ipairs(tasks) do
    bot.tasks:add(task)
  end
end

---@param handle Task
---@return boolean
function bot.is_doing(handle)
  return bot.tasks.active == handle
end

local thoughts = 0

---@param state State
local function think(state)
  bot.time, bot.home = tracks.time, bot.home or state.pos
  bot.health, bot.fuel = state.hp / state.max_hp, (state.fuel_pct or 100) / 100
  tracks.memory_s = bot.memory_s
  bot.team.update()
  bot.senses.update(state)
  bot.weapons.update()
  for _, routine in ipairs(bot.routines) do
    routine()
  end
  if thoughts % THOUGHTS_PER_PASS == 0 then
    bot.pilot.look_ahead()
    bot.tasks:score(state)
    bot.team.bid()
  end
  thoughts = thoughts + 1
end

--- One tick. Make it your `compute_control`.
---@param state State
---@return Controls
function bot.fly(state)
  autopilot.update(state)
  bot.thinking = tracks.update(state) or tracks.time - bot.time > LONGEST_PAUSE_S
  if bot.thinking then
    think(state)
  end
  return bot.tasks:run(state) or bot.pilot.controls()
end

return bot
