-- The answer to a friendly hit. Damage from each friend is summed, and fades. A little brings a complaint, and a
-- support ship will not serve the offender. Too much makes the offender a target, until the grudge has faded.
--
-- Friends can hurt each other only where friendly fire is on.

local mind = require("mind")
local ships = require("ships")

--- In points of damage, which halve in so many seconds.
local COMPLAIN_POINTS, ATTACK_POINTS, HALF_LIFE_S = 3, 45, 12
local BETWEEN_COMPLAINTS_S = 8

local grudges = {}

---@type table<Ship, { points: number, at: number, complained_at: number }>
local held = {}
--- `sortie.last_hit` gives an attacker's running total, so this is how much of it has been counted.
local counted_by, counted_points = nil, 0

--- The friend that has hit this pilot since the last think, and how hard.
---@return Ship|nil offender
---@return number points
local function new_damage()
  local hit = sortie and sortie.last_hit()
  if not hit or hit.age > mind.FRESH_S then
    return nil, 0
  end
  local points = hit.damage - (hit.by == counted_by and hit.damage > counted_points and counted_points or 0)
  counted_by, counted_points = hit.by, hit.damage
  local ship = hit.cause ~= "blast" and ships.get(hit.by)
  return ship and ship.friend and ship or nil, points
end

---@param ship Ship
---@param points number
local function resent(ship, points)
  local grudge = held[ship] or { points = 0, at = mind.time, complained_at = -math.huge }
  held[ship], grudge.points = grudge, grudge.points + points
  if grudge.points >= ATTACK_POINTS and not ship.hostile then
    ship.hostile, ship.offender = true, true
    mind.speak("betrayed", ship.name)
    mind.note("Friendly fire", ship.name .. " has hit it too often, and is a target")
  elseif grudge.points >= COMPLAIN_POINTS and not ship.hostile then
    ship.offender = true
    mind.note("Friendly fire", ship.name .. " has hit it, and is warned")
    if mind.time - grudge.complained_at > BETWEEN_COMPLAINTS_S then
      grudge.complained_at = mind.time
      mind.speak("complain", ship.name)
    end
  end
end

--- Call it on every think.
---@return boolean excused Whether the last hit was a friend's that it lets pass.
function grudges.update()
  if mind.without.friendly_hit then
    return false
  end
  for ship, grudge in pairs(held) do
    grudge.points, grudge.at = grudge.points * 0.5 ^ ((mind.time - grudge.at) / HALF_LIFE_S), mind.time
    if ship.offender and grudge.points < COMPLAIN_POINTS / 2 then
      ship.hostile, ship.offender = false, nil
      mind.note("Friendly fire", ship.name .. " is forgiven")
    end
  end
  local offender, points = new_damage()
  if offender then
    resent(offender, points)
  end
  return offender ~= nil and not offender.hostile
end

return grudges
