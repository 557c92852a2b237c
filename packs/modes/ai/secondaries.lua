-- When to keep a missile or a torpedo back: until the mission says that it is a good time for it, and while enough
-- are already on their way.
--
--   data:
--     good_times: [{ side: red, weapon: fleet:torpedo, target: flagship, most: 2, after: 30 }]
--
-- A script of the side can say the same in flight, with `sortie.send("good_time", { … })`.

local mind = require("mind")
local ships = require("ships")
local wing = require("wing")

--- Pilots that share a limit take turns by their indices, so that no two launch on one think, unknown to each other.
local TURNS = 5

---@class GoodTime
---@field side? string Any, if absent.
---@field weapon string A weapon's id. The side uses it only as its good times say.
---@field target string A ship or a wing.
---@field most? integer How many may be in flight at that ship. Any number, if absent.
---@field after? number Seconds to wait before it counts.
---@field due number

local secondaries = {}

---@type GoodTime[]|nil
local good_times

---@param entry any
local function add(entry)
  if type(entry) ~= "table" or type(entry.weapon) ~= "string" or type(entry.target) ~= "string" then
    return print("A good time is dropped: it needs a weapon and a target.")
  end
  entry.due = (good_times.briefed and mind.time or 0) + (tonumber(entry.after) or 0)
  table.insert(good_times, entry)
end

--- The side's good times, which are read from the mission when they are first wanted.
---@return GoodTime[]
local function known()
  if not good_times then
    good_times = {}
    local mission = sortie and sortie.mission()
    for _, entry in
      ipairs(mission and type(mission.data.good_times) == "table" and mission.data.good_times or {})
    do
      if type(entry) ~= "table" or not entry.side or entry.side == mission.sides[ships.own.faction] then
        add(entry)
      end
    end
    good_times.briefed = true
  end
  return mind.without.good_times and {} or good_times
end

mind.on("good_time", function(message)
  if message.faction == ships.own.faction then
    known()
    add(message.data)
  end
end)

---@param good_time GoodTime
---@param ship Ship
---@return boolean
local function names(good_time, ship)
  for _, name in ipairs(wing.rosters[good_time.target] or { good_time.target }) do
    if name == ship.name then
      return true
    end
  end
  return false
end

--- The good time that has come for a weapon against a ship, if one has.
---@param launcher Launcher
---@param target Ship
---@return GoodTime|nil
---@return boolean reserved Whether any good time is about this weapon.
function secondaries.good_time_for(launcher, target)
  local found, reserved = nil, false
  for _, good_time in ipairs(known()) do
    if good_time.weapon == launcher.weapon then
      reserved = true
      found = mind.time >= good_time.due and names(good_time, target) and good_time or found
    end
  end
  return found, reserved
end

--- What it takes to destroy a ship through its strongest shield.
---@param ship Ship
---@return number points Infinite for one that is out of sight.
local function toughness_of(ship)
  local scan = sortie and sortie.scan(ship.idx)
  if not scan then
    return math.huge
  end
  local shields = scan.shields
  local shield = shields and math.max(shields.front, shields.right, shields.rear, shields.left) or 0
  return scan.hull * ship.craft.max_hp + shield * ship.craft.shield_points
end

--- Whether a store that would hit may go. If not, the overlay says why.
---@param launcher Launcher
---@param target Ship
---@return boolean
function secondaries.may_launch(launcher, target)
  local good_time, reserved = secondaries.good_time_for(launcher, target)
  local kind, damage, alike = launcher.kind, 0, 0
  for _, shot in ipairs(sortie and sortie.inbound(target.idx) or {}) do
    damage, alike = damage + shot.damage, alike + (shot.weapon == launcher.weapon and 1 or 0)
  end
  local most = good_time and tonumber(good_time.most)
  if reserved and not good_time then
    mind.note("Secondary", ("%s kept back: it is no good time for one on %s"):format(kind, target.name))
  elseif most and alike >= most then
    mind.note("Secondary", ("%s held: %d of %s are in flight at %s"):format(kind, alike, most, target.name))
  elseif damage > 0 and damage >= toughness_of(target) and not mind.without.payload then
    mind.note("Secondary", ("%s held: enough is already homing on %s"):format(kind, target.name))
  elseif not most or mind.time // mind.THINK_S % TURNS == ships.own.idx % TURNS then
    mind.note("Secondary", good_time and ("a good time for a %s on %s"):format(kind, target.name) or nil)
    return true
  end
  return false
end

return secondaries
