-- When the ace shoots. The game checks nothing: a missile fired outside its launch gate is spent,
-- and flies unguided. So every condition for a guided shot is checked here.

local autopilot = require("autopilot")
local tracks = require("tracks")
local vector = require("vector")

local flight = autopilot.flight

--- The game designates a target only this near the nose. The launch leaves room for a late tick.
local DESIGNATION_ANGLE, LAUNCH_ANGLE, PATH_ANGLE = math.rad(15), 0.2, 0.3
--- A missile's aim lags a crossing target, and past this speed across its path it misses.
local MOST_CROSSING_MPS = 140
--- Long enough to see what one missile does before spending the next.
local BETWEEN_SHOTS_S = 3.5
--- A round hits within 8 m, and scatters by about this angle.
local HIT_RADIUS_M, SCATTER = 8, 0.01
--- Beyond the range that every gun reaches, only so many seconds of fire are risked.
local SURE_GUN_RANGE_M, LONG_SHOTS_S = 700, 4
local HEAD_ON_MPS = 300
--- The picture is renewed this often.
local PICTURE_S = 0.1
--- The gun is readied within this angle of the nose, and against a missile this far beyond its range.
local GUN_READY_ANGLE, MISSILE_LEAD_M = 0.15, 100
local LONGEST_AIMED_M = 1400
--- A missile is trusted to this share of its range, and to this share of that in a chase from behind the beam.
local TRUSTED_SHARE, CHASE_SHARE, BEHIND_THE_BEAM_RAD = 0.75, 0.7, 1.5
local ARMING_S = 1.5
local DECOYS_WITHIN_S, DECOY_EVERY_S = 2.5, 1.2

---@class Missile
---@field station integer
---@field min_range number
---@field max_range number
---@field needs_lock boolean

--- The game does not tell a script what it carries. This is how fighters are usually loaded, with
--- ranges that suit the weakest missile of each kind. Trying an empty station costs nothing.
---@type Missile[]
local missiles = {
  { station = 5, min_range = 2500, max_range = 12000, needs_lock = true },
  { station = 6, min_range = 2500, max_range = 9000, needs_lock = true },
  { station = 1, min_range = 600, max_range = 3500, needs_lock = false },
  { station = 2, min_range = 600, max_range = 3500, needs_lock = false },
  { station = 3, min_range = 600, max_range = 3500, needs_lock = false },
  { station = 4, min_range = 600, max_range = 3500, needs_lock = false },
}

--- Guns differ too. Head-on, firing early costs little, and the longest of them reach this far.
local weapons = { gun_range = 1200 }
local longest_gun_range = 1850

--- Sortie does tell, so there the guesses give way to the facts.
local function read_stores()
  missiles = {}
  for _, store in ipairs(sortie.stores()) do
    local envelope = sortie.envelope(store.station)
    if store.type == "gun" then
      weapons.gun_range, longest_gun_range = math.min(envelope.max_range, LONGEST_AIMED_M), envelope.max_range
    elseif store.type == "missile" and envelope.category == "air-to-air" then
      for _ = 1, store.rounds do
        missiles[#missiles + 1] = {
          station = store.station,
          min_range = envelope.min_range,
          max_range = TRUSTED_SHARE * envelope.max_range,
          needs_lock = envelope.needs_lock,
        }
      end
    end
  end
end

local function has_decoys()
  return sortie ~= nil and math.max(sortie.decoys()) > 0
end

local stores_known = not sortie
local next_shot_s, next_decoy_s, long_shots_s = 0, 0, 0
local station_to_fire, drop_decoy = nil, false
--- The aim error within which to fire the gun just now; 0 holds fire.
local gun_tolerance = 0

---@param missile Missile
---@param picture Picture
local function in_launch_gate(missile, picture)
  -- A target that comes at us meets the missile early, before it has flown far enough to arm.
  local min_range = missile.min_range + math.max(picture.closing, 0) * ARMING_S
  local max_range = missile.max_range * (picture.aspect < BEHIND_THE_BEAM_RAD and CHASE_SHARE or 1)
  return picture.range > min_range
    and picture.range < max_range
    and (picture.target.state == "locked" or not missile.needs_lock)
end

--- A missile leaves along the flight path, not the nose, so the target must be near both. It might
--- take a parachute in its place.
---@param picture Picture
local function is_lined_up(picture)
  return picture.in_view
    and picture.off_nose < LAUNCH_ANGLE
    and picture.parachute_off_nose > DESIGNATION_ANGLE
    and vector.angle(flight.vel, vector.sub(picture.pos, flight.pos)) < PATH_ANGLE
    and vector.length(picture.vel) * math.sin(picture.aspect) < MOST_CROSSING_MPS
end

--- Whether the target will be in the gun's reach before the picture is next renewed.
---@param picture Picture
local function in_gun_range(picture)
  local range = picture.range - PICTURE_S * picture.closing
  if not picture.in_view or picture.off_nose > GUN_READY_ANGLE then
    return false
  elseif picture.closing > HEAD_ON_MPS then
    return range < longest_gun_range
  elseif range > SURE_GUN_RANGE_M and range < weapons.gun_range then
    long_shots_s = long_shots_s + PICTURE_S
    return long_shots_s < LONG_SHOTS_S
  end
  return range < weapons.gun_range
end

--- Decides on the gun, missiles and decoys, each time the picture is renewed.
---@param picture Picture
---@param at_missile boolean Whether the nose is on a missile, and not on the target.
function weapons.consider(picture, at_missile)
  local now = tracks.time
  if not stores_known then
    stores_known = true
    read_stores()
  end
  if at_missile then
    gun_tolerance = picture.missile_range < weapons.gun_range + MISSILE_LEAD_M
        and SCATTER + HIT_RADIUS_M / picture.missile_range
      or 0
  else
    gun_tolerance = in_gun_range(picture) and SCATTER + HIT_RADIUS_M / picture.range or 0
  end
  if picture.missile_eta < DECOYS_WITHIN_S and now > next_decoy_s then
    drop_decoy, next_decoy_s = has_decoys(), now + DECOY_EVERY_S
  end
  if now < next_shot_s or not is_lined_up(picture) then
    return
  end
  for i, missile in ipairs(missiles) do
    if in_launch_gate(missile, picture) then
      station_to_fire, next_shot_s = missile.station, now + BETWEEN_SHOTS_S
      table.remove(missiles, i)
      return
    end
  end
end

--- Adds this tick's shooting to the controls.
---@param controls Controls
---@return Controls
function weapons.fire(controls)
  -- Each of these acts as it turns true, so it is true for one tick only.
  controls.weapon_station, controls.release = station_to_fire, station_to_fire ~= nil
  controls.countermeasures = drop_decoy
  station_to_fire, drop_decoy = nil, false
  controls.trigger = flight.aim_error < gun_tolerance
  return controls
end

return weapons
