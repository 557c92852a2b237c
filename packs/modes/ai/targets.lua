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

--- A harmless enemy seems this share farther off than a deadly one. Its lethality is read again after this long.
local LETHALITY_BIAS, LETHALITY_LASTS_S = 1.5, 1
--- A target of the wrong size for this craft counts as so many seconds' flight farther.
local WRONG_SIZE_S = 60
--- A friend that points this near to a ship is attacking it.
local PURSUING_RAD = 0.3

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
---@return integer
local function count_pursuers(ship)
  local count = 0
  for _, friend in ipairs(ships.all) do
    local line = friend.friend and vector.sub(ship.pos, friend.pos)
    if line and vector.length(line) < ship.range and vector.angle(line, friend.vel) < PURSUING_RAD then
      count = count + 1
    end
  end
  return count
end

--- Whether enough others are on a ship. Of those already on it, the lowest indices stay.
---@param ship Ship
---@return boolean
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
---@return boolean
function targets.is_ignored(ship)
  return ship.ignored_until ~= nil and ship.ignored_until > mind.time
end

--- Whether a ship is an enemy in view that may be attacked.
---@param ship Ship
---@return boolean
function targets.is_fair(ship)
  return ship.hostile and ship.in_view and not (ship.dying or ship.sheltered) and not targets.is_ignored(ship)
end

--- How much farther off an enemy seems for being harmless, as a factor of 1 or more.
---@param ship Ship
---@return number
function targets.harmlessness(ship)
  if not sortie or mind.without.lethality then
    return 1
  elseif mind.time - (ship.lethality_at or -math.huge) >= LETHALITY_LASTS_S then
    local scan = sortie.scan(ship.idx)
    ship.lethality, ship.lethality_at = scan and scan.lethality or 0, mind.time
  end
  return 1 + LETHALITY_BIAS * (1 - ship.lethality)
end

--- In metres: the range, the turn to face it, and a penalty for being the wrong size for this craft.
---@param ship Ship
---@return number
local function effort_for(ship)
  local own = ships.own
  local turn = vector.angle(own.nose, vector.sub(ship.pos, own.pos))
  local suits = (ship.big or ship.role == "ground") == (own.role == "bomber")
  return ship.range + 2 * steer.turn_radius * turn + (suits and 0 or WRONG_SIZE_S * steer.cruise_speed)
end

--- The less, the better a target it is.
---@param ship Ship
---@return number
function targets.cost(ship)
  return effort_for(ship) * targets.harmlessness(ship)
end

--- The ship that takes the least effort, allowing for lethality. If that changed the choice, the overlay says so.
---@param effort_of fun(ship: Ship): number|false|nil In metres, and no less than its range; nothing for no candidate.
---@return Ship|nil
function targets.choose(effort_of)
  local best, least, handiest, least_effort = nil, math.huge, nil, math.huge
  for _, ship in ipairs(ships.all) do
    local effort = ship.hostile and ship.range < least and effort_of(ship)
    if effort then
      local cost = effort * targets.harmlessness(ship)
      if cost < least then
        best, least = ship, cost
      end
      if effort < least_effort then
        handiest, least_effort = ship, effort
      end
    end
  end
  if best and handiest and best ~= handiest then
    mind.note("Target", ("%s is more lethal than %s"):format(best.name, handiest.name))
  end
  return best
end

--- The best enemy in view that is neither ignored nor crowded.
---@param test? fun(ship: Ship): boolean|nil
---@return Ship|nil
function targets.best(test)
  return targets.choose(function(ship)
    return targets.is_fair(ship)
      and (not test or test(ship))
      and not targets.is_crowded(ship)
      and effort_for(ship)
  end)
end

SHARED_TARGETS = targets
return targets
