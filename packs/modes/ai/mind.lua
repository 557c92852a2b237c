-- What a pilot is doing, and what it has been told to do.
--
-- A mode is a way of flying. A job is one stay in a mode, with its target and its progress. An
-- interruption puts the job aside, under a new one, and it is taken up again when that ends.

if SHARED_MIND then
  return SHARED_MIND
end

local dev = require("dev")
local skill = require("skill")
local voices = require("voices")

---@class Mode
---@field name string Its label, and the name of the order that asks for it.
---@field needs_target? boolean The order waits for its target, and the job ends with it.
---@field choose? fun(): Ship|nil Finds a target for an order that names none.
---@field check? fun(order: Order): string|false|nil Why the order is impossible, or false for "not yet".
---@field busy? boolean Only an order interrupts it. A job may set this, and `locked`, for itself.
---@field locked? boolean Nothing interrupts it.
---@field enter? fun(job: Job)
---@field think? fun(job: Job) Five times a second.
---@field fly? fun(job: Job) On every tick.
---@field resume? fun(job: Job) After an interruption.
---@field leave? fun(job: Job) However the job ends.
---@field hit? fun(job: Job, attacker: Ship|nil) These three replace the frame's own reactions.
---@field dodge? fun(job: Job, shot: Threat)
---@field avoid? fun(job: Job, obstacle: Ship, way_out: Vector)

---@class Job
---@field mode Mode
---@field order Order|nil The order that it serves.
---@field target Ship|nil
---@field since number
---@field step string|nil The submode.
---@field step_since number
---@field below Job|nil The job that it interrupted.
---@field close_to Ship|true|nil What collision avoidance lets it come close to; true for everything.
---@field [string] any

---@class Order
---@field mode string
---@field target? string|integer|Ship|fun(ship: Ship): boolean A name, a wing, an index, a ship or a test.
---@field priority? number The highest is carried out; of equals, the first given. 50 if absent.
---@field after? number Seconds to wait before it counts.
---@field seconds? number How long it lasts, from when it is first taken up.
---@field wording? string How to speak of it. Only an order that has this is answered on the radio.
---@field [string] any The mode's own fields.

--- For how long a hit or a close enemy leaves it wary, and a note stays beside the craft.
local WARY_S, NOTE_SHOWN_S = 5, 3

local mind = {
  USUAL_PRIORITY = 50,
  --- From one think to the next, and the age of the oldest thing that can have happened since the last.
  THINK_S = 0.2,
  FRESH_S = 0.21,
  --- The behaviours that are switched off, by the names in the mission's `data.without`.
  ---@type table<string, true>
  without = {},
  --- Seconds since it spawned.
  time = 0,
  ---@type State
  state = nil,
  ---@type Job
  job = nil,
  ---@type table<string, Mode>
  modes = {},
  --- Highest priority first.
  ---@type Order[]
  orders = {},
  --- What to do with no orders: the fields of a job, with the mode's name in `mode`.
  ---@type Order
  default = nil,
  --- How the last job ended.
  ---@type "done"|"failed"|nil
  outcome = nil,
  --- When an enemy last hit it or came close.
  threatened_at = -math.huge,
  ---@type table<string, fun(message: Message)[]>
  listeners = {},
}

--- Why the job changed, until the label has been shown.
---@type string|nil
local news
--- The last word on each subject, as the rows of a board; and the newest of them.
local notes, last_note, noted_at = { { "Subject", "Reason" } }, "", -math.huge

--- Gives the reason for something that is no change of mode, such as a missile that is held back. It shows beside the
--- craft for a moment, and stays on the board "Reasons" until the next note on its subject.
---@param subject string
---@param text string|nil Nil withdraws it.
function mind.note(subject, text)
  local at = 2
  while notes[at] and notes[at][1] ~= subject do
    at = at + 1
  end
  if text == (notes[at] and notes[at][2]) then
    return
  elseif text then
    notes[at], last_note, noted_at = { subject, text }, text, mind.time
  else
    table.remove(notes, at)
  end
  dev.board("Reasons", notes[2] and notes)
end

--- Puts the label over the craft and on the timeline. The frame calls it once a change is complete.
function mind.show()
  if news then
    dev.mode(mind.job.mode.name, mind.job.step, news)
    news = nil
  end
  if mind.time - noted_at < NOTE_SHOWN_S then
    dev.label(mind.state.pos, last_note, "yellow")
  end
end

--- Adds a mode, or replaces the one of its name.
---@param mode Mode
function mind.define(mode)
  mind.modes[mode.name] = mode
end

---@param job Job|nil
local function leave(job)
  if job and job.mode.leave then
    job.mode.leave(job)
  end
end

---@param name string
---@param fields table|nil
---@param reason string|nil
---@param order Order|nil
---@param below Job|nil
local function start(name, fields, reason, order, below)
  local job = {}
  for key, value in pairs(fields or job) do
    job[key] = value
  end
  job.mode = mind.modes[name] or error(("there is no mode named '%s'"):format(name), 3)
  job.order, job.below, job.since, job.step_since = order, below, mind.time, mind.time
  mind.job, news = job, reason or ""
  if job.mode.enter then
    job.mode.enter(job)
  end
end

--- Ends the job and all that it interrupted, and starts afresh.
---@param name string
---@param fields table|nil Copied into the job.
---@param reason string
---@param order? Order
function mind.restart(name, fields, reason, order)
  local job = mind.job
  while job do
    leave(job)
    job = job.below
  end
  start(name, fields, reason, order, nil)
end

--- Replaces the job with another that serves the same end.
---@param name string
---@param fields table|nil
---@param reason string
function mind.switch(name, fields, reason)
  local job = mind.job
  leave(job)
  start(name, fields, reason, job.order, job.below)
end

--- Puts the job aside until the new one is done.
---@param name string
---@param fields table|nil
---@param reason string
function mind.interrupt(name, fields, reason)
  start(name, fields, reason, mind.job.order, mind.job)
end

--- Names the submode.
---@param name string|nil
---@param reason? string Without one, the reason for entering the mode stands.
function mind.step(name, reason)
  local job = mind.job
  if job.step ~= name then
    job.step, job.step_since = name, mind.time
    news = news or reason or ""
  end
end

--- Adds an order to the queue.
---@param fields Order
---@return Order order The queue's own copy, for `mind.cancel`.
function mind.order(fields)
  local order = {}
  for key, value in pairs(fields) do
    order[key] = value
  end
  order.priority = tonumber(order.priority) or mind.USUAL_PRIORITY
  order.due = mind.time + (tonumber(order.after) or 0)
  local place = #mind.orders + 1
  while place > 1 and mind.orders[place - 1].priority < order.priority do
    place = place - 1
  end
  table.insert(mind.orders, place, order)
  return order
end

--- Takes an order out of the queue, and stops carrying it out unless the job is locked.
---@param order Order
---@param reason string
---@param outcome? "done"|"failed" Absent for an order that is only withdrawn.
function mind.cancel(order, reason, outcome)
  for place, queued in ipairs(mind.orders) do
    if queued == order then
      table.remove(mind.orders, place)
      if outcome and order.wording then
        mind.speak(outcome == "done" and "done" or "unable", outcome == "done" and order.wording or reason)
      end
      break
    end
  end
  local job = mind.job
  if job and job.order == order and not (job.locked or job.mode.locked) then
    mind.restart("none", nil, reason)
  end
end

--- Ends the job and leaves its order in the queue, to be taken up again if it still can be.
---@param reason string
function mind.drop(reason)
  local job = mind.job
  if not job.below then
    return mind.restart("none", nil, reason)
  end
  leave(job)
  mind.job, news = job.below, reason
  if mind.job.mode.resume then
    mind.job.mode.resume(mind.job)
  end
end

---@param outcome "done"|"failed"
---@param reason string
local function finish(outcome, reason)
  local job = mind.job
  mind.outcome = outcome
  mind.drop(reason)
  if job.order and not job.below then
    mind.cancel(job.order, reason, outcome)
  end
end

--- Ends the job. What it interrupted is resumed; if nothing, its order is complete.
---@param reason string
function mind.done(reason)
  finish("done", reason)
end

--- The same, for a job that cannot be finished.
---@param reason string
function mind.fail(reason)
  finish("failed", reason)
end

--- Whether an enemy has hit it or been close in the last few seconds.
---@return boolean
function mind.threatened()
  return mind.time - mind.threatened_at < WARY_S
end

--- Listens to the radio, which one script's modules must share.
---@param topic string
---@param listener fun(message: Message)
function mind.on(topic, listener)
  mind.listeners[topic] = mind.listeners[topic] or {}
  table.insert(mind.listeners[topic], listener)
end

--- Speaks a line, for people to read in the console.
---@param text string
function mind.say(text)
  if sortie then
    sortie.say(text)
  end
end

--- Speaks a line of `voices`, as its skill class would.
---@param key string
---@param subject? string
function mind.speak(key, subject)
  mind.say(voices[skill.name][key]:format(subject))
end

SHARED_MIND = mind
return mind
