-- Wings: who flies with whom, and where each keeps station. The first member still flying leads.

if SHARED_WING then
  return SHARED_WING
end

local dev = require("dev")
local mind = require("mind")
local ships = require("ships")
local steer = require("steer")
local vector = require("vector")

--- A leader is wild if it turns at more than this share of the wingman's best rate, or outruns it.
local WILD_TURN_SHARE, LEAVE_FOR_S = 0.7, 4
--- A wing flies at this share of its slowest member's top speed.
local SPARE_SHARE = 0.8
--- A leader outruns it above this share of its top speed, and its turns count above this share of its cruise.
local OUTRUN_SHARE, UNDER_WAY_SHARE = 1.1, 0.3
--- Between ranks, beyond the leader's length.
local SPACE_GAP_M, AIR_GAP_M = 30, 70
--- The slot is marked for this long after it was last flown.
local SHOWN_S = 0.25

local wing = {
  --- The names in each of the mission's wings.
  ---@type table<string, string[]>
  rosters = {},
  ---@type string|nil
  name = nil,
  --- This pilot's wing, itself included.
  ---@type Ship[]
  members = {},
  --- For a script that names its own wing, as it must in the game: the indices of those ahead of it.
  ---@type integer[]
  seniors = {},
}

local last_leader, last_vel, last_time, alone_until = nil, nil, 0, 0
local slot, slot_vel, slot_time = nil, nil, 0

--- The ships of a wing that are still flying.
---@param name string
---@return Ship[]|nil ships Nil if there is no such wing.
function wing.flying(name)
  local roster, flying = wing.rosters[name], {}
  for _, member in ipairs(roster or flying) do
    local ship = ships.named(member)
    flying[#flying + 1] = ship and not ship.gone and ship or nil
  end
  return roster and flying
end

--- The leader, unless this pilot is it.
---@return Ship|nil leader
---@return integer place 1 for the first wingman.
function wing.leader()
  local leader, place = nil, 0
  for _, member in ipairs(wing.members) do
    if member == ships.own then
      return leader, place
    elseif not member.gone then
      leader, place = leader or member, place + 1
    end
  end
  return nil, 0
end

--- A speed that the slowest member can keep up with.
---@param wanted? number
---@return number
function wing.speed(wanted)
  local speed = wanted or steer.cruise_speed
  for _, member in ipairs(wing.members) do
    if member ~= ships.own and not member.gone and member.craft.max_speed then
      speed = math.min(speed, SPARE_SHARE * member.craft.max_speed)
    end
  end
  return speed
end

---@param leader Ship
---@param vel Vector
---@return boolean
local function is_wild(leader, vel)
  local seconds = mind.time - last_time
  local turned = leader == last_leader and seconds > 0 and seconds < 1 and vector.angle(vel, last_vel) or 0
  last_leader, last_vel, last_time = leader, vel, mind.time
  local speed = vector.length(vel)
  return speed > OUTRUN_SHARE * steer.top_speed
    or (
      speed > UNDER_WAY_SHARE * steer.cruise_speed
      and turned > WILD_TURN_SHARE * seconds * math.pi / steer.half_turn_s
    )
end

--- Flies this pilot's slot in a V. A travelling mode calls it first, and steers only if it is false.
---@return Ship|nil leader Nil for a leader, and for a wingman whose leader flies wildly.
function wing.keep_slot()
  local leader, place = wing.leader()
  if not leader then
    return nil
  end
  local pos, vel = ships.locate(leader)
  if is_wild(leader, vel) then
    alone_until = mind.time + LEAVE_FOR_S
  end
  if mind.time < alone_until then
    return nil
  end
  local ahead = vector.length(vel) > 1 and vector.unit(vel) or guidance.body_forward(mind.state.quat)
  local right = vector.unit(vector.cross(ahead, vector.up(pos)))
  local spacing = (place + 1) // 2 * (leader.length + (steer.hovers and SPACE_GAP_M or AIR_GAP_M))
  slot =
    vector.add_scaled(vector.add_scaled(pos, ahead, -spacing), right, place % 2 == 1 and spacing or -spacing)
  slot_vel, slot_time = vel, mind.time
  steer.follow(slot, vel)
  return leader
end

--- Marks the slot in the view, while it is being kept.
function wing.show()
  if slot and mind.time - slot_time < SHOWN_S then
    dev.point(vector.add_scaled(slot, slot_vel, mind.time - slot_time), "green")
  end
end

SHARED_WING = wing
return wing
