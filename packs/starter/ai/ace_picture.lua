-- The ace's picture of the fight: whom to attack, and what is about to hit it.

local autopilot = require("autopilot")
local tracks = require("tracks")
local vector = require("vector")

local flight = autopilot.flight

--- Choosing a target, a radian of turn counts as this many metres, and each second unseen as this many.
local TURN_COST_M, UNSEEN_COST_M = 1500, 600
--- The present target seems this much nearer, so that it is not dropped lightly.
local KEEP_TARGET_SHARE = 0.7
--- A missile is a threat if it closes this fast and heads this nearly for us.
local MISSILE_CLOSING_MPS, MISSILE_ANGLE = 120, 0.7
--- An enemy out of sight is assumed to be coming round at this rate, in rad/s.
local UNSEEN_TURN_RATE = 0.2
local PLAIN_VIEW_ANGLE, PLAIN_VIEW_M, BEHIND_M = 0.6, 5000, 1200
--- Head-on, flying a little sideways keeps the gun on the target while the flight path misses it.
local HEAD_ON_ASPECT, CRAB_WITHIN_S, CRAB = 2.5, 5.5, 0.14
local COLLISION_S, COLLISION_M, COLLISION_WATCH_M = 0.9, 20, 1000
--- A target that should be in plain view, and has not been for this long, is somewhere else.
local MISSING_S = 2

---@class Picture
---@field time number When it was made, on the clock of `tracks.time`.
---@field target Track|nil The next nine fields describe it.
---@field in_view boolean
---@field pos Vector
---@field vel Vector
---@field acceleration Vector
---@field range number m; infinite with no target.
---@field closing number m/s.
---@field off_nose number Radians from our nose to it.
---@field aspect number Radians: 0 when we see its tail, pi when we see its nose.
---@field crab number The sideslip with which to aim at it.
---@field missile Track|nil The most pressing missile. The next four fields describe it.
---@field missile_pos Vector
---@field missile_range number
---@field missile_off_nose number
---@field missile_eta number Seconds until it arrives; infinite with none.
---@field collision Vector|nil Where an aircraft or a parachute will pass, from us, if that is too close.
---@field parachute_off_nose number Radians to the enemy parachute that is nearest the nose.

---@type Track|nil
local last_target
--- The best guess at a target that is out of sight.
local guess_pos, guess_vel, guessed_at

---@param picture Picture
---@param track Track
---@param nose Vector
local function note_missile(picture, track, nose)
  -- A missile holds its speed for longer than `tracks.predict` trusts an aircraft to.
  local pos = vector.add_scaled(track.pos, track.vel, tracks.time - track.seen_at)
  local to_us = vector.sub(flight.pos, pos)
  local relative = vector.sub(track.vel, flight.vel)
  local range = vector.length(to_us)
  local closing = vector.dot(relative, to_us) / range
  if closing > MISSILE_CLOSING_MPS and range / closing < picture.missile_eta then
    if vector.angle(relative, to_us) < MISSILE_ANGLE then
      picture.missile, picture.missile_pos, picture.missile_eta = track, pos, range / closing
      picture.missile_range, picture.missile_off_nose = range, math.pi - vector.angle(nose, to_us)
    end
  end
end

---@param picture Picture
---@param track Track
---@param line Vector From us to it.
local function note_collision(picture, track, line)
  local relative = vector.sub(track.vel, flight.vel)
  local seconds = -vector.dot(line, relative) / (vector.dot(relative, relative) + 1)
  if seconds > 0 and seconds < COLLISION_S then
    local miss = vector.add_scaled(line, relative, seconds)
    if vector.length(miss) < COLLISION_M then
      picture.collision = miss
    end
  end
end

--- In the game a pilot who ejects leaves a parachute. It is no target, but it can be flown into, and a
--- missile takes it for an enemy.
---@param picture Picture
---@param track Track
---@param nose Vector
local function note_parachute(picture, track, nose)
  local line = vector.sub(track.pos, flight.pos)
  note_collision(picture, track, line)
  if track.hostile and track.state ~= "remembered" then
    picture.parachute_off_nose = math.min(picture.parachute_off_nose, vector.angle(nose, line))
  end
end

--- Most of a dogfight is flown blind. Expecting the worst keeps the ace turning the right way.
---@param target Track
---@param nose Vector
local function advance_guess(target, nose)
  local seconds, speed = tracks.time - guessed_at, vector.length(guess_vel)
  local line = vector.sub(guess_pos, flight.pos)
  local would_be_seen = vector.angle(nose, line) < PLAIN_VIEW_ANGLE and vector.length(line) < PLAIN_VIEW_M
  if would_be_seen and tracks.time - target.seen_at > MISSING_S then
    -- It is not in front, so it is behind, on the inside of our turn.
    local inside = vector.unit(vector.cross(vector.cross(flight.vel, nose), flight.vel))
    guess_pos = vector.add_scaled(vector.add_scaled(flight.pos, nose, -BEHIND_M), inside, BEHIND_M)
    guess_vel = flight.vel
  else
    local inward = vector.unit(vector.cross(guess_vel, vector.cross(guess_vel, line)))
    local turned = vector.add_scaled(guess_vel, inward, speed * UNSEEN_TURN_RATE * seconds)
    guess_pos = vector.add_scaled(guess_pos, guess_vel, seconds)
    guess_vel = vector.scale(vector.unit(turned), speed)
  end
end

---@param picture Picture
---@param target Track
---@param nose Vector
local function describe_target(picture, target, nose)
  local pos, vel, acceleration = tracks.predict(target)
  if target == last_target and not target.in_view then
    advance_guess(target, nose)
    pos, vel = guess_pos, guess_vel
  end
  guess_pos, guess_vel, guessed_at = pos, vel, tracks.time

  local line = vector.sub(pos, flight.pos)
  picture.target, picture.in_view = target, target.in_view
  picture.pos, picture.vel, picture.acceleration = pos, vel, acceleration
  picture.range = vector.length(line)
  picture.closing = (vector.dot(flight.vel, line) - vector.dot(vel, line)) / picture.range
  picture.off_nose, picture.aspect = vector.angle(nose, line), vector.angle(vel, line)
  if
    picture.aspect > HEAD_ON_ASPECT
    and target.in_view
    and picture.range < CRAB_WITHIN_S * picture.closing
  then
    -- Widen the miss that there already is. An enemy that does the same then goes the other way.
    local drift = vector.sub(vector.add_scaled(flight.vel, line, -picture.closing / picture.range), vel)
    local _, _, right = autopilot.to_body(drift.x, drift.y, drift.z)
    picture.crab = right < 0 and -CRAB or CRAB
  end
end

---@param only? Track The target, for a pilot that chooses its own.
---@return Picture
return function(only)
  local picture = {
    time = tracks.time,
    in_view = false,
    range = math.huge,
    closing = 0,
    crab = 0,
    off_nose = math.pi,
    missile_eta = math.huge,
    parachute_off_nose = math.huge,
  }
  local nose = guidance.body_forward(flight.quat)
  local target, least_cost = only, math.huge
  local own_pos, is_aircraft, distance = flight.pos, tracks.is_aircraft, vector.distance

  for _, track in ipairs(tracks.all) do
    if track.category == "projectile" then
      note_missile(picture, track, nose)
    elseif track.category == "effect" then
      note_parachute(picture, track, nose)
    elseif is_aircraft(track) then
      local range = distance(track.pos, own_pos)
      if range < COLLISION_WATCH_M and track.in_view then
        note_collision(picture, track, vector.sub(track.pos, own_pos))
      end
      -- In a crowd, most are too far off to win whichever way they lie.
      if track.hostile and not only and (range < least_cost or track == last_target) then
        local cost = range
          + TURN_COST_M * vector.angle(nose, vector.sub(track.pos, own_pos))
          + UNSEEN_COST_M * (tracks.time - track.seen_at)
        cost = track == last_target and cost * KEEP_TARGET_SHARE or cost
        if cost < least_cost then
          target, least_cost = track, cost
        end
      end
    end
  end

  if target then
    describe_target(picture, target, nose)
  end
  last_target = target
  return picture
end
