-- A bot's radio. All that it knows of its team comes through here: what teammates report, and the
-- objectives that the team's queue offers. In the game there is no radio, and a bot flies alone.

local line_for = require("bot_voices")
local scheduler = require("scheduler")
local tracks = require("tracks")
local vector = require("vector")

local REPORT_EVERY_S = 0.5
--- A report older than this is from a teammate that has gone quiet.
local REPORT_LASTS_S = 2
local MARK_LASTS_S = 10
--- A bot that has had something better to do for this long leaves its place to another.
local PATIENCE_S = 8
--- It leaves so long between any two lines, and so long before it repeats a warning or a plea.
local QUIET_S, BETWEEN_CALLS_S = 6, 45

---@class Report
---@field idx integer
---@field name string
---@field pos Vector
---@field vel Vector
---@field health number 0 to 1.
---@field enemy? Vector Where it sees one.
---@field at number When it was heard.

---@class Offer
---@field id string
---@field kind string The name of the task that can fly it.
---@field name string Of the thing that it is about. The next three describe that too.
---@field pos Vector
---@field vel? Vector
---@field idx? integer
---@field bonus? number Added to every bid.
---@field only? integer The one bot that may take it.
---@field wait? boolean It cannot be finished just now.
---@field bid? number What it is worth to this bot.
---@field holders table<integer, boolean> By entity index.
---@field [string] any What the objective's `amend` adds.

---@param bot Bot
return function(bot)
  local team = {
    --- The entity index of the referee, which keeps the queue. Nil outside a match.
    ---@type integer|nil
    referee = nil,
    --- Its own entity index and name.
    idx = sortie and sortie.index(),
    name = sortie and sortie.name(),
    ---@type table<integer, Report>
    mates = {},
    ---@type Offer[]
    offers = {},
    --- The offer in which this bot has a place.
    ---@type Offer|nil
    place = nil,
    --- What to do with a message, by its topic. Add your own.
    ---@type table<string, fun(data: any, message: Message)>
    listeners = {},
    --- It bids for nothing that weighs this or less, as while it has an order to follow.
    least_bid = 0,
    --- When it was last resupplied.
    supplied_at = -math.huge,
  }

  local listeners, marked_at, called_at = team.listeners, {}, {}
  local next_report_s, next_line_s, free_s = 0, 0, 0
  local answered

  --- Speaks in the bot's own voice, unless it has only just spoken.
  ---@param key string A line of `bot_voices`, or the words themselves.
  ---@param subject? string
  function team.say(key, subject)
    if sortie and bot.time >= next_line_s then
      next_line_s = bot.time + QUIET_S
      sortie.say(line_for(bot.profile, key, subject))
    end
  end

  --- Speaks at once, however lately it has spoken.
  ---@param key string
  ---@param subject? string
  function team.answer(key, subject)
    next_line_s = 0
    team.say(key, subject)
  end

  --- Speaks of something that lasts, so call it for as long as that does. It is seldom repeated.
  ---@param key string
  function team.call(key)
    if bot.time >= math.max(next_line_s, (called_at[key] or -math.huge) + BETWEEN_CALLS_S) then
      called_at[key] = bot.time
      team.say(key)
    end
  end

  --- Tells the team, or one entity.
  ---@param topic string
  ---@param data any
  ---@param to? integer
  function team.tell(topic, data, to)
    if sortie then
      sortie.send(topic, data, to)
    end
  end

  --- Works on a site or a teammate, which mends for as long as this is called from near enough.
  ---@param name string
  function team.repair(name)
    if team.referee then
      team.tell("repair", name, team.referee)
    end
  end

  ---@param name string Of a site.
  ---@return boolean
  function team.is_marked(name)
    return bot.time - (marked_at[name] or -math.huge) < MARK_LASTS_S
  end

  --- Where a teammate is now: by the bot's own sensors if they hold it, or else by its last report.
  ---@param idx integer
  ---@return Vector|nil pos
  ---@return Vector|nil vel
  function team.locate(idx)
    local track, report = tracks.get(idx), team.mates[idx]
    if report and track and track.in_view then
      return track.pos, track.vel
    elseif report then
      return vector.add_scaled(report.pos, report.vel, bot.time - report.at), report.vel
    end
  end

  ---@param report Report
  ---@param message Message
  function listeners.report(report, message)
    report.idx, report.name, report.at = message.from, message.name, bot.time
    team.mates[message.from] = report
  end

  ---@param name string
  function listeners.mark(name)
    marked_at[name] = bot.time
  end

  ---@param queue { offers: Offer[], supplies: Vector[] }
  function listeners.queue(queue)
    team.offers, team.place, bot.supplies = queue.offers, nil, queue.supplies
    for _, offer in ipairs(queue.offers) do
      team.place = offer.holders[team.idx] and offer or team.place
    end
  end

  ---@param death { idx: integer, by: string|nil }
  function listeners.down(death)
    team.mates[death.idx] = nil
    bot.senses.forget(death.idx)
    if death.by and death.by == team.name then
      bot.senses.killed_at = bot.time
    end
  end

  function listeners.supplied()
    team.supplied_at = bot.time
    bot.weapons.refill()
  end

  --- The referee's word that this bot has done something worth saying.
  ---@param key string
  function listeners.credit(key)
    team.answer(key)
  end

  --- Bids for the latest offers, once the tasks have priced them. A bot that has long been busy with
  --- something else bids only for what outweighs that.
  function team.bid()
    if team.offers == answered or not team.offers[1] then
      return
    end
    local active, weight = bot.tasks.active, bot.tasks.weight
    if not active or active.serves or scheduler.band_of(weight) == "opportunistic" then
      free_s = bot.time
    end
    local least, bids = math.max(team.least_bid, bot.time - free_s > PATIENCE_S and weight or 0), {}
    for _, offer in ipairs(team.offers) do
      bids[offer.id] = offer.bid and offer.bid > least and offer.bid or nil
    end
    answered = team.offers
    team.tell("bids", bids, team.referee)
  end

  local function report()
    local picture = bot.senses.picture
    local enemy = picture and picture.in_view and picture.pos or nil
    team.tell("report", { pos = bot.flight.pos, vel = bot.flight.vel, health = bot.health, enemy = enemy })
    for idx, mate in pairs(team.mates) do
      team.mates[idx] = bot.time - mate.at < REPORT_LASTS_S and mate or nil
    end
  end

  --- Listens on each thought, and reports twice a second.
  function team.update()
    if not sortie then
      return
    end
    for _, message in ipairs(sortie.receive()) do
      local listener = listeners[message.topic]
      if listener then
        listener(message.data, message)
      end
    end
    if bot.time >= next_report_s then
      next_report_s = bot.time + REPORT_EVERY_S
      report()
    end
  end

  return team
end
