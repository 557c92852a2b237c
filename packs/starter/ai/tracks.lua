-- A pilot's memory of `detected_contacts()`: where each thing was, how it was turning, and so where
-- it is now. It knows nothing that the sensors did not report.
--
--   if tracks.update(state) then            -- true ten times a second: a good time to think
--     local enemy = tracks.nearest(tracks.is_enemy_aircraft)
--     if enemy then autopilot.aim_at(tracks.predict(enemy)) end
--   end

-- `require` runs a file anew each time, but a pilot has one memory for all its modules.
if SHARED_TRACKS then
  return SHARED_TRACKS
end

local vector = require("vector")

local TICK_S = 1 / 60
--- `update` reports at most this often, in ticks.
local THINK_TICKS = 6
--- Whatever turns harder than this between two sightings, in m/s², was not really the same thing.
local MOST_ACCELERATION = 400
--- A course is trusted for about this long after the last sighting.
local TRUST_S = 4
--- Something that vanishes this near the nose, in plain view, has been destroyed.
local PLAIN_VIEW_ANGLE, PLAIN_VIEW_M = 0.5, 5000
local STILL = { x = 0, y = 0, z = 0 }

---@class Track
---@field idx integer
---@field faction integer
---@field category string
---@field state "detected"|"locked"|"coasting"|"remembered"
---@field in_view boolean Detected or locked.
---@field hostile boolean Of another side, and not neutral. A script cannot tell allies.
---@field pos Vector At the last sighting.
---@field vel Vector
---@field seen_at number On the clock of `tracks.time`.
---@field earlier_vel Vector|false At the sighting before, if it has stayed in view since.
---@field earlier_at number
---@field listed_at number When the sensors last listed it, if only as a coast.

local tracks = {
  --- Everything held or remembered, oldest first. Only contacts that the pilot has reacted to get in.
  ---@type Track[]
  all = {},
  --- How long a lost contact is remembered, in seconds.
  memory_s = 15,
  --- Seconds since the first update.
  time = 0,
}

local by_index = {}
local own_pos = STILL
local tick, next_think = -1, 0

-- The sensors renew their contacts on a steady beat, but `age_s` does not show it. So look on every
-- tick until the beat is known, and from then on only when the news is fresh.
local beat, beats_heard, last_change, last_sum = math.huge, 0, nil, 0

---@param contacts Contact[]
---@return boolean changed
local function listen_for_beat(contacts)
  local sum = 0
  for i = 1, #contacts do
    sum = sum + contacts[i].pos.x
  end
  if sum == last_sum then
    return false
  end
  if last_change then
    local gap = tick - last_change
    -- Parked targets make news only now and then, so a slow beat has to repeat itself to be believed.
    if gap == beat or math.min(gap, beat) <= THINK_TICKS then
      beat, beats_heard = math.min(beat, gap), beats_heard + 1
    else
      beat, beats_heard = gap, 1
    end
  end
  last_change, last_sum = tick, sum
  return true
end

---@param contact Contact
---@return Track
local function start_track(contact)
  local track = { idx = contact.idx, in_view = false, seen_at = tracks.time }
  by_index[contact.idx], tracks.all[#tracks.all + 1] = track, track
  return track
end

--- This runs for every contact, so it only copies. Sums wait until someone asks about the track.
---@param contacts Contact[]
---@param own_faction integer
local function note(contacts, own_faction)
  local now = tracks.time
  for i = 1, #contacts do
    local contact = contacts[i]
    if contact.reacted then
      local track = by_index[contact.idx] or start_track(contact)
      local state, faction = contact.state, contact.faction
      local in_view = state ~= "coasting"
      track.earlier_vel = in_view and track.in_view and track.vel
      track.earlier_at = track.seen_at
      track.seen_at = now - contact.age_s
      track.listed_at = now
      track.pos = contact.pos
      track.vel = contact.vel
      track.state = state
      track.in_view = in_view
      track.category = contact.category
      track.faction = faction
      track.hostile = faction ~= 0 and faction ~= own_faction
    end
  end
end

---@param track Track
---@param state State
local function vanished_in_plain_view(track, state)
  local line = vector.sub(track.pos, state.pos)
  return track.in_view
    and vector.length(line) < PLAIN_VIEW_M
    and vector.angle(line, guidance.body_forward(state.quat)) < PLAIN_VIEW_ANGLE
end

---@param state State
local function forget_the_lost(state)
  local all, now = tracks.all, tracks.time
  for i = #all, 1, -1 do
    local track = all[i]
    if track.listed_at < now then
      if now - track.seen_at > tracks.memory_s or vanished_in_plain_view(track, state) then
        by_index[track.idx] = nil
        table.remove(all, i)
      end
      track.state, track.in_view = "remembered", false
    end
  end
end

--- Call it once on every tick.
---@param state State
---@return boolean renewed True about ten times a second, just as the sensors report.
function tracks.update(state)
  tick = tick + 1
  tracks.time, own_pos = tick * TICK_S, state.pos
  local contacts
  if beats_heard < 3 or beat > 60 then
    contacts = detected_contacts()
    if not listen_for_beat(contacts) and tick < next_think then
      return false
    end
  elseif tick < next_think or (tick - last_change) % beat ~= 0 then
    return false
  end
  next_think = tick + THINK_TICKS

  note(contacts or detected_contacts(), state.faction)
  forget_the_lost(state)
  return true
end

--- How a track's velocity changed between its last two sightings, in m/s².
---@param track Track
---@return Vector
function tracks.acceleration(track)
  local vel, before = track.vel, track.earlier_vel
  if not before then
    return STILL
  end
  local rate = 1 / (track.seen_at - track.earlier_at)
  local x, y, z = (vel.x - before.x) * rate, (vel.y - before.y) * rate, (vel.z - before.z) * rate
  return math.sqrt(x * x + y * y + z * z) < MOST_ACCELERATION and { x = x, y = y, z = z } or STILL
end

--- Where a track should be by now. The longer it has been out of sight, the less its course counts.
---@param track Track
---@return Vector pos
---@return Vector vel
---@return Vector acceleration
function tracks.predict(track)
  local age = tracks.time - track.seen_at
  if age == 0 then
    return track.pos, track.vel, tracks.acceleration(track)
  end
  if track.in_view then
    local acceleration = tracks.acceleration(track)
    local vel = vector.add_scaled(track.vel, acceleration, age)
    return vector.add_scaled(track.pos, vector.add(track.vel, vel), age / 2), vel, acceleration
  end
  local trust = math.exp(-age / TRUST_S)
  return vector.add_scaled(track.pos, track.vel, TRUST_S * (1 - trust)), vector.scale(track.vel, trust), STILL
end

--- The track with an entity index, while it is held or remembered.
---@param idx integer
---@return Track|nil
function tracks.get(idx)
  return by_index[idx]
end

--- The nearest track that passes a test.
---@param test fun(track: Track): boolean
---@return Track|nil
function tracks.nearest(test)
  local nearest, least = nil, math.huge
  for _, track in ipairs(tracks.all) do
    local distance = test(track) and vector.distance(track.pos, own_pos)
    if distance and distance < least then
      nearest, least = track, distance
    end
  end
  return nearest
end

---@param track Track
---@return boolean
function tracks.is_aircraft(track)
  return track.category == "air_vehicle" or track.category == "player"
end

---@param track Track
---@return boolean
function tracks.is_enemy_aircraft(track)
  return track.hostile and tracks.is_aircraft(track)
end

---@param track Track
---@return boolean
function tracks.is_enemy_on_surface(track)
  local category = track.category
  return track.hostile
    and (category == "ground_vehicle" or category == "structure" or category == "naval_vehicle")
end

SHARED_TRACKS = tracks
return tracks
