-- The queue of orders: where they come from, and which is carried out.

local dev = require("dev")
local mind = require("mind")
local ships = require("ships")
local skill = require("skill")
local targets = require("targets")
local wing = require("wing")

require("radio_orders")

--- An `ignore` order is renewed on every think, and lapses this long after the last.
local IGNORED_FOR_S = 0.3
--- Added to the range of a ship that is out of sight or crowded, so that it comes after all the rest.
local PASSED_OVER_M = 1e6
local BEHAVIOURS = "friendly_hit, lethality, asteroids, linked_guns, good_times, payload"

local orders = {}

---@param value any
---@return table
local function as_table(value)
  return type(value) == "table" and value or {}
end

--- Reads this pilot's wing, skill and orders from the mission's `data`.
function orders.brief()
  for _, idx in ipairs(wing.seniors) do
    wing.members[#wing.members + 1] = ships.friend(idx)
  end
  table.insert(wing.members, ships.own)
  if not sortie then
    return
  end
  local mission, own = sortie.mission(), ships.own
  for _, name in ipairs(as_table(mission.data.without)) do
    mind.without[name] = true
    if not (", " .. BEHAVIOURS .. ","):find((" %s,"):format(name), 1, true) then
      print(("There is no behaviour '%s' to fly without. Use %s."):format(name, BEHAVIOURS))
    end
  end
  for name, roster in pairs(as_table(mission.data.wings)) do
    wing.rosters[name] = as_table(roster)
    for _, member in ipairs(wing.rosters[name]) do
      wing.name = member == own.name and name or wing.name
    end
  end
  wing.members = wing.flying(wing.name) or wing.members
  for _, key in ipairs({ mission.sides[own.faction] or "", wing.name or "", own.name }) do
    local class, given = as_table(mission.data.skill)[key], as_table(as_table(mission.data.orders)[key])
    if class then
      skill.set(class)
    end
    for _, order in ipairs(given.mode and { given } or given) do
      mind.order(type(order) == "table" and order or { mode = order })
    end
  end
end

--- The ships that an order's target stands for. Nil while that is not known.
---@param order Order
---@return Ship[]|nil group
---@return string|nil fault
local function group_of(order)
  local target = order.target
  if type(target) == "function" then
    local ship = ships.nearest(target)
    return ship and { ship }
  elseif wing.rosters[target] then
    return wing.flying(target)
  end
  local ship = type(target) == "table" and target.pos and target
    or type(target) == "string" and ships.named(target)
    or math.type(target) == "integer"
      and (order.found or ships.get(target) or not sortie and ships.friend(target))
  if not ship then
    return nil,
      math.type(target) ~= "integer" and ("there is no ship or wing named '%s'"):format(target) or nil
  end
  order.found = ship
  return { not ship.gone and ship or nil }
end

--- Of a group, the nearest that is not ignored, preferring those in view and not crowded.
---@param group Ship[]
---@return Ship|nil
local function pick(group)
  local best, least = nil, math.huge
  for _, ship in ipairs(group) do
    if ship ~= ships.own and not targets.is_ignored(ship) then
      local passed_over = #group > 1 and ship.hostile and (not ship.in_view or targets.is_crowded(ship))
      local cost = ship.range + (passed_over and PASSED_OVER_M or 0)
      if cost < least then
        best, least = ship, cost
      end
    end
  end
  return best
end

--- Judges an order.
---@param order Order
---@return table|nil fields The fields of a job, if it can be carried out now.
---@return string|nil why_dropped If it never can.
---@return boolean|nil is_mistake Whether that is a fault in the order.
local function assess(order)
  local mode = mind.modes[order.mode]
  if order.ends and mind.time >= order.ends then
    return nil, "its time is up"
  elseif not mode and order.mode ~= "ignore" then
    return nil, "this craft has no such mode", true
  elseif mind.time < order.due then
    return nil
  end
  local verdict = mode and mode.check and mode.check(order)
  if verdict or (verdict == false and mode.check) then
    return nil, verdict or nil, true
  elseif order.target == nil then
    if mode and (mode.choose or not mode.needs_target) then
      local serving = mind.job.order == order
      local target = not serving and mode.choose and mode.choose()
      return (serving or target or not mode.needs_target) and { target = target or nil, free = true } or nil
    end
    return nil, "it names no target", true
  end

  local group, fault = group_of(order)
  if not group then
    return mind.job.order == order and not fault and {} or nil, fault, true
  elseif #group == 0 then
    return nil, "its target is gone"
  elseif #group == 1 and group[1] == ships.own then
    return nil, "it is its own target"
  elseif not mode then
    for _, ship in ipairs(group) do
      ship.ignored_until = mind.time + IGNORED_FOR_S
    end
    order.ends = order.ends or tonumber(order.seconds) and mind.time + order.seconds
    return nil
  end
  local target = pick(group)
  return target and { target = target, group = group }
end

---@param order Order
---@return string
local function name_of_target(order)
  local target = order.target
  if type(target) == "string" then
    return target
  end
  return order.found and order.found.name or target and "the nearest" or ""
end

local shown = nil

--- Lists the queue in the inspector, when it has changed.
local function show()
  local signature = ""
  for _, order in ipairs(mind.orders) do
    signature = signature .. order.due .. order.priority .. order.status
  end
  if signature ~= shown then
    shown = signature
    local rows = { { "Priority", "Order", "Target", "State" } }
    for place, order in ipairs(mind.orders) do
      rows[place + 1] = { order.priority, tostring(order.mode), name_of_target(order), order.status }
    end
    dev.board("Orders", rows)
  end
end

---@param order Order
---@param fields table
local function take_up(order, fields)
  for key, value in pairs(order) do
    if fields[key] == nil and key ~= "target" then
      fields[key] = value
    end
  end
  local reason = order.reason or order.begun and "back to its order" or "ordered"
  order.begun, order.ends = true, order.ends or tonumber(order.seconds) and mind.time + order.seconds
  mind.restart(order.mode, fields, fields.target and reason .. ": " .. fields.target.name or reason, order)
end

--- Of an order that is over: whether its time ran out, or it was an attack, whose target has gone.
---@param order Order
---@return boolean|nil
local function has_succeeded(order)
  local mode = mind.modes[order.mode]
  return order.ends and mind.time >= order.ends or mode and mode.attacks and order.target ~= ships.own.name
end

--- Drops the orders that are over or impossible, and takes up the best of the rest.
function orders.review()
  local chosen, chosen_fields
  for _, order in ipairs(table.move(mind.orders, 1, #mind.orders, 1, {})) do
    local fields, why_dropped, is_mistake = assess(order)
    if why_dropped then
      if is_mistake then
        print(("The order '%s' is dropped: %s."):format(order.mode, why_dropped))
      end
      mind.cancel(order, why_dropped, not is_mistake and has_succeeded(order) and "done" or "failed")
    elseif fields and not chosen then
      chosen, chosen_fields = order, fields
    end
    if order.wording and not (why_dropped or order.answered) then
      order.answered = true
      mind.speak("wilco", order.wording)
    end
    order.status = order == chosen and "active"
      or fields and "queued"
      or order.mode == "ignore" and mind.time >= order.due and "standing"
      or "waiting"
  end
  local job = mind.job
  if chosen and chosen ~= job.order and not (job.locked or job.mode.locked) then
    take_up(chosen, chosen_fields)
  end
  if dev.enabled then
    show()
  end
end

return orders
