-- What a bot carries, and when it shoots. A bot ignores a weapon that nobody has described to it.
-- Sortie describes each one from its definition; in the game, the table below has to.

local vector = require("vector")

--- The game designates a target within 15 degrees of the nose. This leaves room for a late tick.
local LAUNCH_ANGLE = 0.2
--- A missile's aim lags a crossing target. A novice does not know that, and fires all the same.
local ACE_CROSSING_MPS, NOVICE_CROSSING_MPS = 130, 260
local BETWEEN_MISSILES_S = 5
--- One timer serves every station: half a second after a missile or a bomb, a tenth after a rocket.
local RELEASE_GAP_S, RIPPLE_GAP_S = 0.6, 0.09
--- A round hits within 8 m, and scatters by about this angle.
local HIT_RADIUS_M, SCATTER = 8, 0.01
local FLARES_WITHIN_S, FLARE_EVERY_S = 2.5, 1.2
local STOCKTAKE_S = 1
--- A locked rival, or the flight path, may be this share of that angle off. Any other rival must be this much farther.
local WIDE_SHARE, CLEAR_RAD = 1.5, 0.02
--- A missile needs this long to arm against a closing target.
local ARMING_S = 1.5
--- Within this aspect a target is running. The shares of the missile's range to use then, and otherwise.
local RUNNING_RAD, RUNNING_SHARE, MEETING_SHARE = 1.5, 0.55, 0.75

---@class Weapon
---@field station integer
---@field type "gun"|"missile"|"rocket"|"bomb"
---@field rounds integer
---@field min_range? number
---@field max_range number
---@field needs_lock? boolean

---@param bot Bot
return function(bot)
  local flight = bot.flight

  local weapons = {
    --- What the aircraft is taken to carry in the game: the usual fighter's load. Change it to suit.
    ---@type Weapon[]
    described = {
      { station = 0, type = "gun", rounds = 500, max_range = 700 },
      { station = 1, type = "missile", rounds = 1, min_range = 600, max_range = 4500 },
      { station = 2, type = "missile", rounds = 1, min_range = 600, max_range = 4500 },
    },
    --- Rounds left and rounds at the start, by type of weapon.
    left = {},
    full = {},
    fired_at = -math.huge,
  }

  ---@type Weapon[]|nil
  local carried
  local next_missile_s, next_release_s, next_flare_s, next_stocktake_s = 0, 0, 0, 0
  local station_to_fire, drop_flare = nil, false
  --- The aim error within which to fire the gun until the next thought; 0 holds fire.
  local gun_tolerance = 0

  ---@return Weapon[]
  local function read_stores()
    local list = {}
    for _, store in ipairs(sortie.stores()) do
      local envelope = sortie.envelope(store.station)
      if store.type ~= "missile" or envelope.category == "air-to-air" then
        store.min_range, store.max_range, store.needs_lock =
          envelope.min_range, envelope.max_range, envelope.needs_lock
        list[#list + 1] = store
      end
    end
    return list
  end

  local function count()
    local left = { gun = 0, missile = 0, rocket = 0, bomb = 0 }
    for _, weapon in ipairs(carried) do
      left[weapon.type] = (left[weapon.type] or 0) + weapon.rounds
    end
    weapons.left = left
  end

  --- Takes it that every station is full.
  function weapons.refill()
    carried = sortie and read_stores() or {}
    for place, weapon in ipairs(sortie and {} or weapons.described) do
      carried[place] = setmetatable({}, { __index = weapon })
    end
    count()
    weapons.full = weapons.left
  end

  ---@param kind "gun"|"missile"|"rocket"|"bomb"
  ---@return Weapon|nil weapon The first of that type with rounds left.
  function weapons.find(kind)
    for _, weapon in ipairs(carried) do
      if weapon.type == kind and weapon.rounds > 0 then
        return weapon
      end
    end
  end

  --- Lets one store go on this tick, unless the last has only just gone.
  ---@param weapon Weapon
  ---@return boolean released
  function weapons.release(weapon)
    if bot.time < next_release_s then
      return false
    end
    next_release_s = bot.time + (weapon.type == "rocket" and RIPPLE_GAP_S or RELEASE_GAP_S)
    station_to_fire, weapon.rounds, weapons.fired_at = weapon.station, weapon.rounds - 1, bot.time
    count()
    return true
  end

  --- Fires the gun whenever the nose is on the autopilot's aim, until the next thought.
  ---@param range_m number
  function weapons.free_gun(range_m)
    local gun = weapons.find("gun")
    gun_tolerance = gun and range_m < gun.max_range and SCATTER + HIT_RADIUS_M / range_m or 0
  end

  --- The game gives a missile the locked enemy nearest the nose, which need not be the one that is meant.
  ---@param target Track
  ---@return boolean
  local function would_be_designated(target)
    local nose = guidance.body_forward(flight.quat)
    local angle = vector.angle(nose, vector.sub(target.pos, flight.pos))
    for _, contact in ipairs(detected_contacts()) do
      if contact.idx ~= target.idx and contact.faction ~= 0 and contact.faction ~= bot.senses.faction then
        local outranks = contact.state == "locked" and target.state ~= "locked"
        if
          vector.angle(nose, vector.sub(contact.pos, flight.pos))
          < (outranks and WIDE_SHARE * LAUNCH_ANGLE or angle + CLEAR_RAD)
        then
          return false
        end
      end
    end
    return true
  end

  ---@param missile Weapon
  ---@param picture Picture
  ---@return boolean
  local function in_envelope(missile, picture)
    local most_crossing = NOVICE_CROSSING_MPS + (ACE_CROSSING_MPS - NOVICE_CROSSING_MPS) * bot.profile.skill
    -- A target that comes at us meets the missile early, and one that runs makes it fly farther.
    return picture.range > (missile.min_range or 0) + math.max(picture.closing, 0) * ARMING_S
      and picture.range < missile.max_range * (picture.aspect < RUNNING_RAD and RUNNING_SHARE or MEETING_SHARE)
      and (picture.target.state == "locked" or not missile.needs_lock)
      and vector.length(picture.vel) * math.sin(picture.aspect) < most_crossing
      and vector.angle(flight.vel, vector.sub(picture.pos, flight.pos)) < WIDE_SHARE * LAUNCH_ANGLE
  end

  --- Launches a missile at the picture's target, if one would guide.
  ---@param picture Picture
  function weapons.try_missile(picture)
    if bot.time < next_missile_s or not picture.in_view or picture.off_nose > LAUNCH_ANGLE then
      return
    end
    for _, weapon in ipairs(carried) do
      if weapon.type == "missile" and weapon.rounds > 0 and in_envelope(weapon, picture) then
        if would_be_designated(picture.target) and weapons.release(weapon) then
          next_missile_s = bot.time + BETWEEN_MISSILES_S
        end
        return
      end
    end
  end

  --- A shot at a target that has come before the nose by chance.
  ---@param picture Picture
  ---@return Controls|nil
  function weapons.snap_shot(picture)
    local gun = picture.in_view and picture.off_nose < 2 * SCATTER and weapons.find("gun")
    if bot.thinking then
      weapons.try_missile(picture)
    end
    local trigger, station = gun and picture.range < gun.max_range, station_to_fire
    station_to_fire = nil
    return (trigger or station) and { trigger = trigger, release = station ~= nil, weapon_station = station }
      or nil
  end

  --- On each thought, before the tasks.
  function weapons.update()
    gun_tolerance = 0
    if not carried then
      weapons.refill()
    elseif bot.time >= next_stocktake_s then
      carried, next_stocktake_s = sortie and read_stores() or carried, bot.time + STOCKTAKE_S
      count()
    end
    if bot.senses.picture.missile_eta < FLARES_WITHIN_S and bot.time > next_flare_s then
      drop_flare = sortie ~= nil and math.max(sortie.decoys()) > 0 and math.random() < bot.profile.skill
      next_flare_s = bot.time + FLARE_EVERY_S
    end
  end

  --- Adds this tick's shooting to the controls.
  ---@param controls Controls
  ---@return Controls
  function weapons.fire(controls)
    -- These act as they turn true, so each is true for one tick only.
    controls.weapon_station, controls.release = station_to_fire, station_to_fire ~= nil
    controls.countermeasures = drop_flare
    station_to_fire, drop_flare = nil, false
    local gun = flight.aim_error < gun_tolerance and weapons.find("gun")
    if gun then
      -- Most guns fire on every third tick.
      controls.trigger, gun.rounds, weapons.fired_at = true, gun.rounds - 1 / 3, bot.time
    end
    return controls
  end

  return weapons
end
