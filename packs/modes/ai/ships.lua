-- The ships that a pilot knows of. Enemies come from its own sensors, or from the briefing; friends
-- report where they are, so `get_entity` is asked about them alone.
-- sortie: allow-file ground-truth

if SHARED_SHIPS then
  return SHARED_SHIPS
end

local tracks = require("tracks")
local vector = require("vector")

--- A ship that is out of sight is expected to hold its course for this long.
local DEAD_RECKONING_S = 8
--- In space, a ship that comes into view only this close has too small a signature for a seeker.
local FAINT_M = 1200
local AIRCRAFT = { role = "aircraft", armed = true, radius = 8, length = 16 }
local SURFACE = { role = "ground", armed = false, radius = 8, length = 16 }
local STILL = { x = 0, y = 0, z = 0 }
--- Nothing counts as thinner than this.
local LEAST_RADIUS_M = 6
--- What comes into view before this was there from the start, and so is not faint.
local FIRST_LOOK_S = 3

local sqrt = math.sqrt

---@class Ship
---@field idx integer
---@field name string
---@field faction integer
---@field hostile boolean
---@field in_view boolean Always true of a friend.
---@field seen_at number
---@field gone boolean Dead or departed. In the game, also an enemy that has been lost for long.
---@field role string "aircraft", "ground", or the role of a spacecraft.
---@field big boolean
---@field armed boolean
---@field radius number
---@field length number
---@field craft table What `sortie.craft` says of it, or a guess.
---@field pos Vector When last seen. `ships.locate` gives the present.
---@field vel Vector
---@field nose Vector|nil The axis of a big ship.
---@field range number From this pilot, at the last think.
---@field friend boolean
---@field dying boolean|nil A big ship that is about to blow up.
---@field sheltered boolean|nil It has been in a bay since it was first seen.
---@field faint boolean|nil
---@field track Track|nil
---@field ignored_until number|nil
---@field offender boolean|nil A friend that has lately hit this pilot. Too often makes it `hostile` too.
---@field lethality number|nil 0 to 1, as of `lethality_at`.
---@field lethality_at number|nil

---@param idx integer|nil
---@param guess table
---@return Ship
local function describe(idx, guess)
  local craft = sortie and sortie.craft(idx) or guess
  return {
    idx = idx,
    name = sortie and sortie.name(idx) or ("%s %s"):format(craft.role, idx),
    craft = craft,
    role = craft.role,
    big = craft.big or false,
    armed = craft.armed,
    radius = math.max(craft.radius, LEAST_RADIUS_M),
    length = craft.length,
    hostile = false,
    in_view = false,
    gone = false,
    seen_at = -math.huge,
    range = math.huge,
    pos = STILL,
    vel = STILL,
  }
end

local own = describe(sortie and sortie.index(), AIRCRAFT)
local by_index, by_name = {}, {}
--- The mission's objects by id, read when the first is asked for.
local briefed

local ships = {
  own = own,
  --- All but this pilot's own, and those that are gone.
  ---@type Ship[]
  all = {},
}

---@param idx integer
---@param faction integer
---@param pos Vector
---@param guess table
---@return Ship
local function add(idx, faction, pos, guess)
  local ship = describe(idx, guess)
  ship.faction, ship.hostile, ship.pos = faction, faction ~= 0 and faction ~= own.faction, pos
  ship.friend, ship.range = faction == own.faction, vector.distance(pos, own.pos)
  ship.in_view = ship.friend
  by_index[idx], by_name[ship.name], ships.all[#ships.all + 1] = ship, ship, ship
  return ship
end

---@param ship Ship
---@return boolean
local function has_gone(ship)
  if sortie then
    return sortie.name(ship.idx) ~= ship.name
  elseif ship.friend then
    local state = get_entity(ship.idx)
    return not state or state.faction ~= own.faction
  end
  return tracks.get(ship.idx) ~= ship.track or ship.track.faction ~= ship.faction
end

--- Where a ship is now, as far as this pilot can tell.
---@param ship Ship
---@return Vector pos
---@return Vector vel
function ships.locate(ship)
  local track = ship.track
  if ship.friend then
    local state = get_entity(ship.idx)
    if state and state.faction == own.faction then
      return state.pos, state.vel
    end
  elseif track and track.in_view then
    local pos, vel = tracks.predict(track)
    return pos, vel
  end
  return vector.add_scaled(ship.pos, ship.vel, math.min(tracks.time - ship.seen_at, DEAD_RECKONING_S)),
    ship.vel
end

---@param ship Ship
local function refresh(ship)
  local track, pos = ship.track, ship.pos
  if track and track.in_view then
    pos = track.pos
    if not ship.in_view and own.craft.spacecraft and tracks.time > FIRST_LOOK_S then
      ship.faint = vector.distance(pos, own.pos) < FAINT_M
    end
    ship.pos, ship.vel, ship.seen_at, ship.in_view = pos, track.vel, track.seen_at, true
  elseif ship.friend then
    pos, ship.vel = ships.locate(ship)
    ship.pos, ship.seen_at = pos, tracks.time
  else
    ship.in_view = false
  end
  local here = own.pos
  local x, y, z = pos.x - here.x, pos.y - here.y, pos.z - here.z
  ship.range = sqrt(x * x + y * y + z * z)
  local scan = sortie and (ship.big or ship.sheltered ~= false) and sortie.scan(ship.idx)
  if scan then
    ship.nose = ship.big and guidance.body_forward(scan.quat) or nil
    ship.dying, ship.sheltered = scan.dying, scan.in_bay ~= nil
  end
end

--- Brings the list up to date with the sensors. The frame calls it before each think.
function ships.update()
  local all = ships.all
  for i = #all, 1, -1 do
    local ship = all[i]
    if has_gone(ship) then
      ship.gone, ship.in_view, by_index[ship.idx] = true, false, nil
      table.remove(all, i)
    end
  end
  for _, track in ipairs(tracks.all) do
    local ship = by_index[track.idx]
    if ship then
      ship.track = track.faction == ship.faction and track or nil
    elseif track.in_view and track.category ~= "projectile" and (not sortie or sortie.name(track.idx)) then
      add(track.idx, track.faction, track.pos, tracks.is_aircraft(track) and AIRCRAFT or SURFACE).track =
        track
    end
  end
  for i = 1, #all do
    refresh(all[i])
  end
end

--- The ship with an index, if it is known.
---@param idx integer|nil
---@return Ship|nil
function ships.get(idx)
  if idx and idx == own.idx then
    return own
  end
  local ship = by_index[idx]
  local scan = idx and not ship and sortie and sortie.scan(idx)
  return scan and scan.faction == own.faction and add(idx, scan.faction, scan.pos, AIRCRAFT) or ship
end

--- A friend by its index, seen or not. This works in the game, which has no names.
---@param idx integer Its place in the mission's list of objects, counted from 0.
---@return Ship|nil
function ships.friend(idx)
  local state = not by_index[idx] and get_entity(idx)
  return state and state.faction == own.faction and add(idx, state.faction, state.pos, AIRCRAFT)
    or by_index[idx]
end

--- The ship with a name. An enemy not yet seen is taken to be where the mission starts it.
---@param name string
---@return Ship|nil ship Nil if no such ship is known; one that has gone is still returned.
function ships.named(name)
  if name == own.name then
    return own
  elseif by_name[name] or not sortie then
    return by_name[name]
  end
  if not briefed then
    briefed = {}
    for _, object in ipairs(sortie.mission().objects) do
      briefed[object.id] = object
    end
  end
  local object = briefed[name]
  if object and object.idx and sortie.name(object.idx) == name then
    refresh(add(object.idx, object.faction, object.pos, AIRCRAFT))
  elseif object then
    by_name[name] = { name = name, gone = true, pos = object.pos, vel = STILL, seen_at = 0 }
  end
  return by_name[name]
end

--- A point in the guise of a ship, for a mode that needs a target.
---@param pos Vector
---@return Ship
function ships.point(pos)
  local point =
    { name = "the point", pos = pos, vel = STILL, seen_at = 0, radius = 0, length = 0, gone = false }
  return setmetatable(point, {
    __index = function(_, key)
      return key == "range" and vector.distance(pos, own.pos) or nil
    end,
  })
end

---@param test fun(ship: Ship): boolean|nil
---@return Ship|nil
function ships.nearest(test)
  local nearest, least = nil, math.huge
  for _, ship in ipairs(ships.all) do
    if ship.range < least and test(ship) then
      nearest, least = ship, ship.range
    end
  end
  return nearest
end

--- How far a point is from a ship's hull, which is a capsule.
---@param ship Ship
---@param centre Vector Where the ship is.
---@param point Vector
---@return number metres Negative inside it.
---@return Vector outward A unit vector.
function ships.clearance(ship, centre, point)
  local line = vector.sub(point, centre)
  if ship.nose then
    local reach = math.max(ship.length / 2 - ship.radius, 0)
    line = vector.add_scaled(line, ship.nose, -math.max(-reach, math.min(vector.dot(line, ship.nose), reach)))
  end
  return vector.length(line) - ship.radius, vector.unit(line)
end

SHARED_SHIPS = ships
return ships
