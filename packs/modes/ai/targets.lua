-- Choosing whom to attack: the ignore list, and the cap on how many go for one ship.

if SHARED_TARGETS then
  return SHARED_TARGETS
end

local mind = require("mind")
local ships = require("ships")
local steer = require("steer")
local vector = require("vector")

--- A claim is repeated this often, and lapses if it is not.
local CLAIM_EVERY_S, CLAIM_LASTS_S = 3, 4

local targets = {
  --- How many may attack one small ship by choice. An order that names the ship overrides it.
  cap = 2,
  --- The same for a big one.
  big_cap = 8,
}

--- What each friend has said that it is attacking, by the friend's index.
---@type table<integer, { name: string|nil, until_s: number }>
local claims = {}
local claimed, claimed_at = nil, 0

mind.on("attacking", function(message)
  claims[message.from] = { name = message.data, until_s = mind.time + CLAIM_LASTS_S }
end)

--- Tells the side what this pilot is attacking.
---@param ship Ship|nil
function targets.claim(ship)
  if sortie and (ship ~= claimed or (ship and mind.time - claimed_at > CLAIM_EVERY_S)) then
    claimed, claimed_at = ship, mind.time
    sortie.send("attacking", ship and ship.name)
  end
end

--- With no radio, a friend that is nearer to a ship and heading for it is taken to be attacking it.
---@param ship Ship
local function count_pursuers(ship)
  local count = 0
  for _, friend in ipairs(ships.all) do
    local line = friend.friend and vector.sub(ship.pos, friend.pos)
    if line and vector.length(line) < ship.range and vector.angle(line, friend.vel) < 0.3 then
      count = count + 1
    end
  end
  return count
end

--- Whether enough others are on a ship. Of those already on it, the lowest indices stay.
---@param ship Ship
function targets.is_crowded(ship)
  local count = sortie and 0 or count_pursuers(ship)
  for idx, claim in pairs(claims) do
    if claim.name == ship.name and claim.until_s > mind.time and (ship ~= claimed or idx < ships.own.idx) then
      count = count + 1
    end
  end
  return count >= (ship.big and targets.big_cap or targets.cap)
end

---@param ship Ship
function targets.is_ignored(ship)
  return ship.ignored_until ~= nil and ship.ignored_until > mind.time
end

--- Whether a ship is an enemy in view that may be attacked.
---@param ship Ship
function targets.is_fair(ship)
  return ship.hostile and ship.in_view and not (ship.dying or ship.sheltered) and not targets.is_ignored(ship)
end

--- In metres: the range, the turn to face it, and a penalty for being the wrong size for this craft.
---@param ship Ship
function targets.cost(ship)
  local own = ships.own
  local turn = vector.angle(own.nose, vector.sub(ship.pos, own.pos))
  local suits = (ship.big or ship.role == "ground") == (own.role == "bomber")
  return ship.range + 2 * steer.turn_radius * turn + (suits and 0 or 60 * steer.cruise_speed)
end

--- The best enemy in view that is neither ignored nor crowded.
---@param test? fun(ship: Ship): boolean|nil
---@return Ship|nil
function targets.best(test)
  local best, least = nil, math.huge
  for _, ship in ipairs(ships.all) do
    if ship.hostile and ship.range < least and targets.is_fair(ship) and (not test or test(ship)) then
      local cost = targets.cost(ship)
      if cost < least and not targets.is_crowded(ship) then
        best, least = ship, cost
      end
    end
  end
  return best
end

SHARED_TARGETS = targets
return targets
