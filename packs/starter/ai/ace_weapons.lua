-- When the ace shoots. The game checks nothing: a missile fired outside its launch gate is spent,
-- and flies unguided. So every condition for a guided shot is checked here.

local autopilot = require("autopilot")
local tracks = require("tracks")
local vector = require("vector")

local flight = autopilot.flight

--- The game designates a target only within 15 degrees of the nose. This leaves room for a late tick.
local LAUNCH_ANGLE = 0.2
--- A missile's aim lags a crossing target, and past this speed across its path it misses.
local MOST_CROSSING_MPS = 140
--- Long enough to see what one missile does before spending the next.
local BETWEEN_SHOTS_S = 3.5
--- A round hits within 8 m, and scatters by about this angle.
local HIT_RADIUS_M, SCATTER = 8, 0.007
--- Beyond the range that every gun reaches, only so many seconds of fire are risked.
local SURE_GUN_RANGE_M, LONG_SHOTS_S = 800, 4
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

local weapons = { gun_range = 1200 }

--- Sortie does tell, so there the guesses give way to the facts.
local function read_stores()
  missiles = {}
  for _, store in ipairs(sortie.stores()) do
    local envelope = sortie.envelope(store.station)
    if store.type == "gun" then
      weapons.gun_range = math.min(envelope.max_range, 1400)
    elseif store.type == "missile" and envelope.category == "air-to-air" then
      for _ = 1, store.rounds do
        missiles[#missiles + 1] = {
          station = store.station,
          min_range = envelope.min_range,
          max_range = 0.75 * envelope.max_range,
          needs_lock = envelope.needs_lock,
        }
      end
    end
  end
end

local stores_known = not sortie
local next_shot_s, next_decoy_s, long_shots_s = 0, 0, 0
local station_to_fire, drop_decoy = nil, false

---@param missile Missile
---@param picture Picture
local function in_launch_gate(missile, picture)
  -- A target that comes at us meets the missile early, before it has flown far enough to arm.
  local min_range = missile.min_range + math.max(picture.closing, 0) * 1.5
  local max_range = missile.max_range * (picture.aspect < 1.5 and 0.7 or 1)
  return picture.range > min_range
    and picture.range < max_range
    and (picture.target.state == "locked" or not missile.needs_lock)
end

--- A missile leaves along the flight path, not the nose, so the target must be near both.
---@param picture Picture
local function is_lined_up(picture)
  return picture.in_view
    and picture.off_nose < LAUNCH_ANGLE
    and vector.angle(flight.vel, vector.sub(picture.pos, flight.pos)) < 1.5 * LAUNCH_ANGLE
    and vector.length(picture.vel) * math.sin(picture.aspect) < MOST_CROSSING_MPS
end

--- Decides on missiles and decoys, each time the picture is renewed.
---@param picture Picture
function weapons.consider(picture)
  local now = tracks.time
  if not stores_known then
    stores_known = true
    read_stores()
  end
  if picture.missile_eta < DECOYS_WITHIN_S and now > next_decoy_s then
    drop_decoy, next_decoy_s = true, now + DECOY_EVERY_S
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
---@param picture Picture
---@return Controls
function weapons.fire(controls, picture)
  -- Each of these acts as it turns true, so it is true for one tick only. The game ignores `countermeasures`.
  controls.weapon_station, controls.release = station_to_fire, station_to_fire ~= nil
  controls.countermeasures = drop_decoy
  station_to_fire, drop_decoy = nil, false

  local range = picture.range
  if range < weapons.gun_range and picture.in_view then
    local on_target = flight.aim_error < SCATTER + HIT_RADIUS_M / range and picture.off_nose < 0.1
    local long_shot = range > SURE_GUN_RANGE_M
    controls.trigger = on_target and (not long_shot or long_shots_s < LONG_SHOTS_S)
    if controls.trigger and long_shot then
      long_shots_s = long_shots_s + 1 / 60
    end
  end
  return controls
end

return weapons
