-- The places that matter in docking at one port, as offsets from its ship.

assert(sortie, "spacecraft fly only in Sortie")

local helm = require("helm")
local ships = require("ships")
local vector = require("vector")

--- How far out from the port a craft lines up, and how much farther it joins that line.
local GATE_M, ENTRY_M = 24, 45
local CROWDING_M = 45
--- Added to the distance of a port that is taken, so that any free one comes first.
local TAKEN_M = 1e6

---@class Berth
---@field port string
---@field normal Vector
---@field mated Vector Where the craft's centre is when it is docked.
---@field attitude Quaternion How it then lies.
---@field gate Vector
---@field entry Vector
---@field siding Vector Where to wait, out of the way of one that backs out.

local berth = {}

--- The port that this craft is on, or else the one with this id, or else the nearest, free if any is.
---@param ship Ship
---@param host Scan
---@param id? string
---@return Berth|nil
function berth.choose(ship, host, id)
  local here, best, least = helm.offset(host, ships.own.pos), nil, math.huge
  for _, port in ipairs(sortie.ports(ship.idx)) do
    local taken = port.partner and port.partner ~= ships.own.idx
    local cost = port.partner == ships.own.idx and 0
      or vector.distance(here, port.pos) + (taken and TAKEN_M or 0)
    if port.mated_pos and (not id or port.id == id) and cost < least then
      best, least = port, cost
    end
  end
  if not best then
    return nil
  end
  local entry = vector.add_scaled(best.mated_pos, best.normal, GATE_M + ENTRY_M + ship.radius / 2)
  local square = vector.unit(vector.cross(best.normal, { x = 1, y = 0.1, z = 0.1 }))
  return {
    port = best.id,
    normal = best.normal,
    mated = best.mated_pos,
    attitude = best.mated_quat,
    gate = vector.add_scaled(best.mated_pos, best.normal, GATE_M),
    entry = entry,
    siding = vector.add_scaled(entry, square, 2 * CROWDING_M),
  }
end

--- The name of a craft that is on the port, or nearer to its gate than this one and in the way.
---@param place Berth
---@param ship Ship
---@param host Scan
---@return string|nil
function berth.blocker(place, ship, host)
  for _, port in ipairs(sortie.ports(ship.idx)) do
    if port.id == place.port and port.partner then
      return sortie.name(port.partner)
    end
  end
  local gate = helm.place(host, place.gate)
  local reach =
    math.min(vector.distance(ships.own.pos, gate), vector.distance(place.gate, place.entry) + CROWDING_M / 3)
  local other = ships.nearest(function(each)
    return each ~= ship and each.in_view and vector.distance(each.pos, gate) < reach
  end)
  return other and other.name
end

return berth
