-- Shooting: which weapon suits the range and the size of the target, and when a shot is safe.

if SHARED_GUNNERY then
  return SHARED_GUNNERY
end

local mind = require("mind")
local secondaries = require("secondaries")
local ships = require("ships")
local skill = require("skill")
local steer = require("steer")
local tracks = require("tracks")
local vector = require("vector")

--- A round hits within 8 m, and scatters by about this angle.
local HIT_RADIUS_M, SCATTER = 8, 0.012
--- A shot must pass this far outside a friend's hull.
local FRIEND_MARGIN_M = 12
--- A store takes a target within 15 degrees of the nose, and leaves along the flight path.
local LAUNCH_ANGLE, ROCKET_MISS_M, ROCKET_RANGE_M = 0.17, 14, 800
local RELOAD_S = { missile = 7, torpedo = 4, rocket = 1.5 }
--- A warhead with this much reach is kept for big ships.
local TORPEDO_BLAST_M = 50
--- A decision to fire lapses unless the mode renews it.
local HOLDS_S = 0.25
--- Guns are linked only with the nose this near the mark, and with more than this share of their rounds left.
local SURE_RAD, SPARE_SHARE = 0.05, 0.25
--- It fires no gun farther than this, nor with the nose this far off.
local LONGEST_SHOT_M, BEARS_RAD = 1200, 0.4
--- It launches from no nearer than so many blast radii, and within this share of the weapon's range.
local SAFE_RADII, RANGE_SHARE = 2.5, 0.65
--- A big ship this little farther off than the target will do as well.
--- Any other must be this much farther off the nose.
local NEIGHBOUR_M, CLEAR_RAD = 400, 0.02
--- For a rocket whose speed is not known.
local ROCKET_MPS = 400
--- Its error of aim is drawn anew this often.
local WOBBLE_S = 1.2
--- Between decoys.
local DECOY_S = 1

---@class Launcher
---@field station integer
---@field kind "missile"|"torpedo"|"rocket"
---@field weapon? string Its id.
---@field rounds integer
---@field min_range number
---@field max_range number
---@field speed? number
---@field needs_lock? boolean

local gunnery = {
  gun_range = 700,
  has_gun = true,
  --- The game does not tell a script what it carries, so there this guess stands. Set it if you know.
  ---@type Launcher[]
  launchers = {
    { station = 1, kind = "missile", rounds = 1, min_range = 600, max_range = 3000 },
    { station = 2, kind = "missile", rounds = 1, min_range = 600, max_range = 3000 },
  },
  --- When the gun last fired or a store left.
  fired_at = 0,
}

local tolerance, tolerance_until, next_launch_s, station = 0, 0, 0, nil
local quarry, quarry_since = nil, 0
local wobble, wobble_until = nil, 0
--- How many guns have rounds, how many rounds those are, and the most that there have been.
local guns, rounds, full_rounds = 0, 0, 0
local drop_decoy, next_decoy_s = false, 0

--- Counts what is left, where Sortie can tell.
function gunnery.take_stock()
  if not sortie then
    return
  end
  gunnery.launchers, gunnery.has_gun, guns, rounds = {}, false, 0, 0
  for _, store in ipairs(sortie.stores()) do
    local envelope = store.rounds > 0 and sortie.envelope(store.station)
    if envelope and store.type == "gun" then
      gunnery.has_gun, gunnery.gun_range = true, math.min(envelope.max_range, LONGEST_SHOT_M)
      guns, rounds = guns + 1, rounds + store.rounds
      full_rounds = math.max(full_rounds, rounds)
    elseif envelope and (store.type == "missile" or store.type == "rocket") then
      table.insert(gunnery.launchers, {
        station = store.station,
        weapon = store.weapon,
        kind = store.type == "missile" and envelope.blast_radius >= TORPEDO_BLAST_M and "torpedo"
          or store.type,
        rounds = store.rounds,
        min_range = math.max(envelope.min_range, SAFE_RADII * envelope.blast_radius),
        max_range = RANGE_SHARE * envelope.max_range,
        speed = envelope.speed,
        needs_lock = envelope.needs_lock,
      })
    end
  end
end

--- Whether it has anything left to fire, or anything of one kind.
---@param kind? "missile"|"torpedo"|"rocket"
---@return boolean
function gunnery.has(kind)
  for _, launcher in ipairs(gunnery.launchers) do
    if launcher.rounds > 0 and (not kind or launcher.kind == kind) then
      return true
    end
  end
  return not kind and gunnery.has_gun
end

--- Whether a shot along the nose would pass close to a friend before it has gone so far.
---@param range number
---@return boolean
local function crosses_a_friend(range)
  local own = ships.own
  for _, ship in ipairs(ships.all) do
    if not ship.hostile and ship.role ~= "asteroid" and ship.range < range + ship.length then
      local pos, vel = ships.locate(ship)
      -- Now, and where it will have drifted to by the next think.
      for _, centre in ipairs({ pos, vector.add_scaled(pos, vector.sub(vel, own.vel), HOLDS_S) }) do
        local along = vector.dot(vector.sub(centre, own.pos), own.nose)
        local nearest = vector.add_scaled(own.pos, own.nose, math.min(along, range))
        if along > 0 and ships.clearance(ship, centre, nearest) < FRIEND_MARGIN_M + SCATTER * along then
          return true
        end
      end
    end
  end
  return false
end

--- A guided store goes for whichever enemy is nearest to the nose, so that must be the one meant.
---@param target Ship
---@param off_nose number
---@return boolean
local function is_designated(target, off_nose)
  local own = ships.own
  for _, ship in ipairs(ships.all) do
    -- One big ship of a convoy is as good as its neighbour.
    local as_good = ship.big and target.big and ship.range < target.range + NEIGHBOUR_M
    if ship.hostile and ship ~= target and ship.in_view and not as_good then
      if vector.angle(own.nose, vector.sub(ship.pos, own.pos)) < off_nose + CLEAR_RAD then
        return false
      end
    end
  end
  return true
end

---@param launcher Launcher
---@param target Ship
---@param line Vector From the craft to the target.
---@param vel Vector The target's.
---@return boolean
local function suits(launcher, target, line, vel)
  local own, range = ships.own, vector.length(line)
  local closing = vector.dot(vector.sub(own.vel, vel), line) / range
  if
    launcher.rounds == 0
    or range > launcher.max_range
    or range < launcher.min_range + math.max(closing, 0)
  then
    return false
  elseif launcher.kind == "rocket" then
    local lead = vector.add_scaled(line, vel, range / (launcher.speed or ROCKET_MPS))
    local miss = range * vector.angle(own.vel, lead)
    return range < ROCKET_RANGE_M + target.length and miss < target.radius + ROCKET_MISS_M
  end
  local off_nose = vector.angle(own.nose, line)
  return ((launcher.kind == "torpedo") == target.big or secondaries.good_time_for(launcher, target) ~= nil)
    and not target.friend
    and target.role ~= "ground"
    and not target.faint
    and (target.track.state == "locked" or not launcher.needs_lock)
    and off_nose < LAUNCH_ANGLE
    and vector.angle(own.vel, line) < 1.5 * LAUNCH_ANGLE
    and is_designated(target, off_nose)
end

--- With several guns, fires them together at a close and sure shot while it has rounds to spare, and else singly.
---@param range number
local function link_guns(range)
  local objection = range > skill.links_within * gunnery.gun_range and "the shot is long"
    or steer.aim_error > SURE_RAD and "the shot is unsure"
    or rounds < SPARE_SHARE * full_rounds and "rounds are short"
  if sortie then
    sortie.link_guns(not objection)
  end
  mind.note("Guns", objection and "guns single: " .. objection or "guns linked: the shot is close and sure")
end

--- The store to launch at a ship now, if any. One that the mission has called for comes first.
---@param target Ship
---@param line Vector From the craft to the target.
---@param vel Vector The target's.
---@return Launcher|nil
local function choose_launcher(target, line, vel)
  local chosen
  for _, launcher in ipairs(gunnery.launchers) do
    local wanted = not chosen or secondaries.good_time_for(launcher, target)
    if wanted and suits(launcher, target, line, vel) and secondaries.may_launch(launcher, target) then
      chosen = launcher
    end
  end
  return chosen and not crosses_a_friend(vector.length(line)) and chosen or nil
end

--- Aims at a point and fires the gun whenever it bears. Call it on every think.
---@param pos Vector
---@param vel Vector
---@param radius number Of what is there.
---@param speed? number To fly at.
---@param acceleration? Vector
function gunnery.shoot_at(pos, vel, radius, speed, acceleration)
  if mind.time >= wobble_until then
    wobble = { x = 2 * math.random() - 1, y = 2 * math.random() - 1, z = 2 * math.random() - 1 }
    wobble_until = mind.time + WOBBLE_S
  end
  local range = vector.distance(pos, ships.own.pos)
  steer.aim_at(vector.add_scaled(pos, wobble, skill.aim_error * range), vel, speed, acceleration)
  local bears = gunnery.has_gun and range - radius < gunnery.gun_range and steer.aim_error < BEARS_RAD
  tolerance = bears and not crosses_a_friend(range) and SCATTER + math.max(radius, HIT_RADIUS_M) / range or 0
  tolerance_until = mind.time + HOLDS_S
  if guns > 1 and tolerance > 0 and not mind.without.linked_guns then
    link_guns(range)
  end
end

--- Aims at a ship, and fires whatever suits. Call it on every think.
---@param target Ship
---@param speed? number
---@param point? Vector A part of it to aim at.
function gunnery.attack(target, speed, point)
  local pos, vel = ships.locate(target)
  gunnery.shoot_at(
    point or pos,
    vel,
    point and 0 or target.radius,
    speed,
    target.track and tracks.acceleration(target.track)
  )
  if target ~= quarry then
    quarry, quarry_since = target, mind.time
  end
  if not (target.hostile and target.in_view) or mind.time - quarry_since < skill.reaction_s then
    tolerance = 0
  elseif mind.time >= next_launch_s and steer.aim_error < LAUNCH_ANGLE then
    local launcher = choose_launcher(target, vector.sub(pos, ships.own.pos), vel)
    if launcher then
      station, launcher.rounds = launcher.station, launcher.rounds - 1
      next_launch_s = mind.time + RELOAD_S[launcher.kind]
    end
  end
end

--- Drops chaff and a flare, if it has any and has not just done so.
function gunnery.drop_decoy()
  if sortie and mind.time >= next_decoy_s and math.max(sortie.decoys()) > 0 then
    drop_decoy, next_decoy_s = true, mind.time + DECOY_S
  end
end

--- Adds this tick's shooting to the controls.
---@param controls Controls
function gunnery.fire(controls)
  local trigger = steer.aim_error < tolerance and mind.time < tolerance_until
  if trigger or station then
    gunnery.fired_at = mind.time
  end
  if trigger and sortie then
    -- The last round must not be followed by a pull on an empty gun.
    gunnery.has_gun = false
    for _, store in ipairs(sortie.stores()) do
      gunnery.has_gun = gunnery.has_gun or (store.type == "gun" and store.rounds > 0)
    end
  end
  controls.trigger, controls.countermeasures = trigger and gunnery.has_gun, drop_decoy
  controls.weapon_station, controls.release = station, station ~= nil
  station, drop_decoy = nil, false
end

SHARED_GUNNERY = gunnery
return gunnery
