-- The radio traffic of a rearm. A craft in need calls a support ship, which says when it is coming.
-- Both repeat themselves, and silence withdraws either, so a death needs no goodbye.

assert(sortie, "spacecraft fly only in Sortie")

if SHARED_REARM then
  return SHARED_REARM
end

local mind = require("mind")
local ships = require("ships")

local REPEAT_S, SILENCE_S = 1, 3
--- After a cancelled or broken-off rearm, it does not call again for this long.
local REST_S = 10

local rearm = {}

--- A support ship's callers, in the order in which they first called.
---@type { ship: Ship, heard: number }[]
local queue = {}
local announced = -math.huge
local called, callee, resting_until = -math.huge, nil, 0
local helper, helper_heard = nil, -math.huge

---@param ship Ship
---@return integer|nil
local function place_of(ship)
  for place = #queue, 1, -1 do
    if queue[place].ship.gone or queue[place].ship.offender or mind.time - queue[place].heard > SILENCE_S then
      table.remove(queue, place)
    end
  end
  for place, call in ipairs(queue) do
    if call.ship == ship then
      return place
    end
  end
end

mind.on("rearm_call", function(message)
  local ship = ships.get(message.from)
  if ship and ship.friend and ship.name == message.name and ships.own.role == "support" then
    queue[place_of(ship) or #queue + 1] = { ship = ship, heard = message.data and mind.time or -math.huge }
  end
end)

mind.on("rearm_coming", function(message)
  local ship = ships.get(message.from)
  if ship and ship.friend and ship.name == message.name and (message.data or ship == helper) then
    helper, helper_heard = ship, message.data and mind.time or -math.huge
  end
end)

--- Whose turn it is.
---@return Ship|nil
function rearm.next_caller()
  place_of(ships.own)
  return queue[1] and queue[1].ship
end

---@param ship Ship
---@return boolean
function rearm.is_wanted_by(ship)
  return place_of(ship) ~= nil
end

--- Tells a craft that this one is coming, or no longer is; and then it loses its turn.
---@param ship Ship
---@param coming boolean
function rearm.announce(ship, coming)
  if not ship.gone and (not coming or mind.time - announced >= REPEAT_S) then
    sortie.send("rearm_coming", coming, ship.idx)
    announced = coming and mind.time or -math.huge
  end
  local place = not coming and place_of(ship)
  if place then
    table.remove(queue, place)
  end
end

--- The support ship that it has called or, failing that, the nearest.
---@return Ship|nil
function rearm.support()
  return callee and not callee.gone and callee
    or ships.nearest(function(ship)
      return ship.friend and ship.role == "support"
    end)
end

--- Asks for support. Call it on every think for as long as that is wanted.
function rearm.call()
  local support = mind.time >= resting_until and mind.time - called >= REPEAT_S and rearm.support()
  if support then
    if support ~= callee then
      mind.say(("%s, I need repairs and ammunition."):format(support.name))
    end
    called, callee = mind.time, support
    sortie.send("rearm_call", true, support.idx)
  end
end

--- Withdraws the call, and turns away a support ship that is coming.
function rearm.cancel()
  if callee and not callee.gone then
    sortie.send("rearm_call", false, callee.idx)
  end
  if callee or rearm.helper() then
    callee, resting_until = nil, mind.time + REST_S
  end
end

--- The support ship that is coming to this craft, or is at work on it.
---@return Ship|nil
function rearm.helper()
  local coming = helper and not helper.gone and mind.time - helper_heard <= SILENCE_S
  return coming and mind.time >= resting_until and helper or nil
end

SHARED_REARM = rearm
return rearm
