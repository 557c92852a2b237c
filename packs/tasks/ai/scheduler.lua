-- Weighted tasks. A pilot holds a set of tasks, scores them a few times a second, and flies the
-- heaviest. It needs nothing of Sortie, so it runs in the game too.
--
--   local tasks = require("scheduler").new({ margin = 50 })
--   tasks:add({
--     name = "patrol",
--     base = 2000,
--     weight = function(self, state) return self.base, { hurt = state.hp < 50 and -500 or 0 } end,
--     monitor = function(self, state) return { throttle = 0.7 } end,
--   })
--
--   function compute_control(state)
--     return tasks:update(state) or {}
--   end

local dev = require("dev")

--- A task that raises while it has the controls sits out this many ticks, so that another gets them.
local BENCH_TICKS = 300
--- The high end of the slider of a base weight.
local SLIDER_MOST = 5500
--- Where the bands begin.
local CRITICAL, INTERRUPT, OBJECTIVE = 5000, 4300, 3000
local USUAL_EVERY_TICKS = 12

--- Every method is optional. Each is called on the task's handle, which is the place for its state.
---@class Task
---@field name string A pilot has one task of each name.
---@field base? number Gets a slider. `self.base` follows it, and is the weight if there is no method.
---@field init? fun(self: Task) Once, as it is added.
---@field weight? fun(self: Task, state: State): number, table<string, number>? A base, and bonuses by name. 0 is out.
---@field assume? fun(self: Task, state: State) As it gets the controls.
---@field monitor? fun(self: Task, state: State): Controls On every tick while it has them.
---@field retire? fun(self: Task, state: State) As it loses them, and as it is removed.
---@field passing? fun(self: Task, state: State): Controls? A shot to take while another task flies.

--- What a scheduler keeps of a task.
---@class Entry
---@field name string
---@field handle Task
---@field weight number
---@field parts table<string, number>|nil
---@field default_base number|nil
---@field slider string
---@field benched_until number A tick.
---@field reported string|nil Its last error.

---@class Scheduler
---@field margin number How much a task must outweigh the active one by to take over.
---@field every integer Ticks from one scoring pass of `update` to the next.
---@field active Task|nil The handle of the task that has the controls.
---@field weight number Its weight at the last pass.
local Scheduler = {}
Scheduler.__index = Scheduler

local scheduler = {}

---@param weight number
---@return "critical"|"interrupt"|"objective"|"opportunistic"
function scheduler.band_of(weight)
  return weight >= CRITICAL and "critical"
    or weight >= INTERRUPT and "interrupt"
    or weight > OBJECTIVE and "objective"
    or "opportunistic"
end

---@param options? { margin?: number, every?: integer }
---@return Scheduler
function scheduler.new(options)
  options = options or {}
  return setmetatable({
    margin = options.margin or 0,
    every = options.every or USUAL_EVERY_TICKS,
    weight = 0,
    entries = {}, -- in the order of adding; they double as the bars of the overlay
    by_name = {},
    opportunists = {},
    ticks = 0,
    next_pass = 0,
  }, Scheduler)
end

--- Puts an error in the log, once. A timer that raises is reported like any error, and stops nothing.
---@param entry Entry
---@param method string
---@param problem any
local function report(entry, method, problem)
  local message = ('task "%s" failed in %s: %s'):format(entry.name, method, tostring(problem))
  if message ~= entry.reported then
    entry.reported = message
    world.timer(0, function()
      error(message, 0)
    end)
  end
end

--- Calls a method, if the task has it, and keeps its error from the other tasks.
---@param entry Entry
---@param method string
---@param state? State
---@return boolean ok
---@return any result
local function try(entry, method, state)
  local action = entry.handle[method]
  if not action then
    return true
  end
  local ok, result = pcall(action, entry.handle, state)
  if not ok then
    report(entry, method, result)
  end
  return ok, result
end

---@param handle Task
---@param state State
---@return number weight
---@return table<string, number>|nil parts
local function add_up(handle, state)
  local base, bonuses = handle.base, nil
  if handle.weight then
    base, bonuses = handle:weight(state)
  end
  if not base or base <= 0 then
    return 0
  end
  local total, parts = base, { base = base }
  for name, bonus in pairs(bonuses or {}) do
    total, parts[name] = total + bonus, bonus ~= 0 and bonus or nil
  end
  return total > 0 and total or 0, parts
end

--- Adds a task. `require` never caches, so "the same task" means the same name.
---@param task Task
---@return Task handle The one it already had, if it was added before.
function Scheduler:add(task)
  assert(type(task) == "table" and type(task.name) == "string", "a task is a table with a name")
  local entry = self.by_name[task.name]
  if not entry then
    entry = {
      name = task.name,
      weight = 0,
      source = task.weight,
      handle = setmetatable({}, { __index = task }),
      default_base = task.base,
      slider = "weight: " .. task.name,
    }
    self.by_name[task.name], self.entries[#self.entries + 1] = entry, entry
    entry.benched_until = try(entry, "init") and 0 or math.huge
  end
  return entry.handle
end

--- Gives some tasks other base weights, from which their sliders then start.
---@param bases table<string, number> By the name of a task that has been added.
function Scheduler:set_bases(bases)
  for name, base in pairs(bases) do
    local entry = self.by_name[name] or error(('there is no task "%s"'):format(name), 2)
    entry.default_base, entry.handle.base = base, base
  end
end

--- Retires a task and forgets it.
---@param handle Task
function Scheduler:remove(handle)
  local entry = self.by_name[handle.name]
  if not entry then
    return
  end
  -- A new list, since a task may remove itself in the middle of a pass.
  local others = {}
  for _, other in ipairs(self.entries) do
    others[#others + 1] = other ~= entry and other or nil
  end
  self.entries, self.by_name[entry.name], entry.weight = others, nil, 0
  if self.active == entry.handle then
    self.active, self.weight, self.next_pass = nil, 0, 0
  end
  try(entry, "retire", self.state)
end

---@private
---@param entry Entry
---@param state State
function Scheduler:weigh(entry, state)
  local handle, default = entry.handle, entry.default_base
  entry.weight, entry.parts = 0, nil
  if self.ticks < entry.benched_until then
    return
  end
  if default and dev.enabled then
    handle.base = dev.param(entry.slider, default, math.min(0, default), math.max(SLIDER_MOST, default))
  end
  local ok, weight, parts = pcall(add_up, handle, state)
  if not ok then
    report(entry, "weight", weight)
  elseif self.by_name[entry.name] == entry then
    entry.weight, entry.parts = weight, parts
  end
end

--- The heaviest task. Of equals, the active one, and then the first added.
---@private
---@param active Entry|nil
---@return Entry|nil
function Scheduler:winner(active)
  local best = active and active.weight > 0 and active or nil
  local to_beat = best and best.weight + self.margin or 0
  for _, entry in ipairs(self.entries) do
    if entry.weight > to_beat then
      best, to_beat = entry, entry.weight
    end
  end
  return best
end

---@private
---@param entry Entry
function Scheduler:bench(entry)
  entry.benched_until, entry.weight, entry.parts = self.ticks + BENCH_TICKS, 0, nil
end

--- Gives the controls to the winner. If it fails to assume them, they go to the next.
---@private
---@param state State
function Scheduler:hand_over(state)
  local active = self.active and self.by_name[self.active.name]
  local best = self:winner(active)
  self.weight = best and best.weight or 0
  if best == active then
    return
  end
  if active then
    try(active, "retire", state)
  end
  self.active = best and best.handle
  if best and not try(best, "assume", state) then
    self:bench(best)
    self:hand_over(state)
  end
end

--- One scoring pass.
---@param state State
function Scheduler:score(state)
  self.state, self.next_pass, self.opportunists = state, self.ticks + self.every, {}
  for _, entry in ipairs(self.entries) do
    self:weigh(entry, state)
    if entry.weight > 0 and entry.handle.passing and scheduler.band_of(entry.weight) == "opportunistic" then
      self.opportunists[#self.opportunists + 1] = entry
    end
  end
  self:hand_over(state)
  dev.weights(self.entries, self.active and self.active.name or "")
end

--- Lets the opportunistic tasks shoot. They get the weapons, and never the stick.
---@private
---@param controls Controls
---@param state State
---@return Controls
function Scheduler:shoot_in_passing(controls, state)
  for _, entry in ipairs(self.opportunists) do
    if entry.weight > 0 and entry.handle ~= self.active then
      local ok, shot = try(entry, "passing", state)
      if not ok then
        self:bench(entry)
      elseif type(shot) == "table" then
        -- A copy, or the shot would stay in a table that the active task returns again and again.
        controls = setmetatable({ trigger = shot.trigger or nil }, { __index = controls })
        if shot.release and not controls.release then
          controls.release, controls.weapon_station = true, shot.weapon_station
        end
      end
    end
  end
  return controls
end

--- One tick of the active task, with no scoring.
---@param state State
---@return Controls|nil controls Nil when no task wants them.
function Scheduler:run(state)
  self.ticks = self.ticks + 1
  while self.active do
    local entry = self.by_name[self.active.name]
    local ok, controls = try(entry, "monitor", state)
    if ok then
      return controls and self.opportunists[1] and self:shoot_in_passing(controls, state) or controls
    end
    self:bench(entry)
    self:hand_over(state)
  end
end

--- Call it on every tick: it scores when a pass is due, and runs the active task.
---@param state State
---@return Controls|nil controls Nil when no task wants them.
function Scheduler:update(state)
  if self.ticks >= self.next_pass then
    self:score(state)
  end
  return self:run(state)
end

return scheduler
