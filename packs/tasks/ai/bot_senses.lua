-- What a bot makes of its sensors: whom it might fight, who is shooting at it, and what it has lost
-- sight of or shot down.

local size_up = require("ace_picture")
local tracks = require("tracks")
local vector = require("vector")

--- Damage with no missile about is put down to the nearest enemy within this range.
local GUN_BLAME_M = 1600
--- A target that vanishes this soon after it was seen and shot at has been shot down.
local KILL_SEEN_S, KILL_SHOT_S = 0.3, 5
--- In the game a bomb is known by how it moves: slower than a missile, and falling.
local BOMB_SPEED_MPS, BOMB_SINK_MPS, BOMB_RADIUS_M = 300, 30, 80
local LONG_AGO_S = -1000
local STILL = { x = 0, y = 0, z = 0 }

---@param bot Bot
return function(bot)
  local flight = bot.flight

  local senses = {
    --- The fight, as the starter pack's ace sees it. Its target is the pilot's, or else the handiest enemy.
    ---@type Picture
    picture = nil,
    --- The last attack from the air. `by` is nil if the attacker was not seen.
    ---@type { at: number, by: Track|nil }
    attack = { at = -math.huge },
    --- The last attack from the ground.
    ---@type { at: number, by: Track|nil }
    turret_fire = { at = -math.huge },
    --- Where a target was when it was forgotten.
    ---@type { at: number, pos: Vector|nil }
    lost = { at = -math.huge },
    killed_at = -math.huge,
    faction = 0,
  }

  local last_hp, last_missile

  ---@param track Track
  ---@return boolean
  function senses.is_turret(track)
    return track.hostile and track.category == "ground_vehicle"
  end

  --- Blames the armed enemy that is nearest to a point.
  ---@param point Vector
  ---@param within_m number
  local function blame(point, within_m)
    local culprit, least = nil, within_m
    for _, track in ipairs(tracks.all) do
      if tracks.is_enemy_aircraft(track) or senses.is_turret(track) then
        local distance = vector.distance(track.pos, point)
        if distance < least then
          culprit, least = track, distance
        end
      end
    end
    senses[culprit and senses.is_turret(culprit) and "turret_fire" or "attack"] =
      { at = bot.time, by = culprit }
  end

  --- A target that memory has dropped was either shot down or lost.
  ---@param target Track
  local function note_gone(target)
    if target.seen_at == LONG_AGO_S then
      return
    elseif bot.time - target.seen_at > KILL_SEEN_S then
      senses.lost = { at = bot.time, pos = target.pos }
    elseif bot.time - bot.weapons.fired_at < KILL_SHOT_S then
      senses.killed_at = bot.time
    end
  end

  ---@param track Track|nil
  ---@return boolean
  function senses.knows(track)
    return track ~= nil and tracks.get(track.idx) == track
  end

  --- Stops hunting an enemy that is said to be dead. Memory drops it at the next thought.
  ---@param idx integer
  function senses.forget(idx)
    local track = tracks.get(idx)
    if track then
      track.in_view, track.seen_at = false, LONG_AGO_S
    end
  end

  --- Makes the picture about one enemy.
  ---@param track Track
  ---@return Picture
  function senses.focus(track)
    if senses.picture.target ~= track then
      senses.picture = size_up(track)
    end
    return senses.picture
  end

  --- The nearest enemy aircraft to a point, within a range of it.
  ---@param point Vector
  ---@param range_m number
  ---@return Track|nil
  function senses.enemy_near(point, range_m)
    local nearest
    for _, track in ipairs(tracks.all) do
      local distance = tracks.is_enemy_aircraft(track) and vector.distance(track.pos, point)
      if distance and distance < range_m then
        nearest, range_m = track, distance
      end
    end
    return nearest
  end

  --- All that is to be steered round.
  ---@return { pos: Vector, vel: Vector, radius: number }[]
  function senses.hazards()
    local hazards = sortie and sortie.hazards() or {}
    for _, hazard in ipairs(bot.hazards) do
      hazards[#hazards + 1] = { pos = hazard.pos, vel = STILL, radius = hazard.radius }
    end
    for _, track in ipairs(sortie and {} or tracks.all) do
      if track.category == "projectile" and track.in_view and vector.length(track.vel) < BOMB_SPEED_MPS then
        if vector.dot(track.vel, vector.up(track.pos)) < -BOMB_SINK_MPS then
          hazards[#hazards + 1] = { pos = track.pos, vel = track.vel, radius = BOMB_RADIUS_M }
        end
      end
    end
    return hazards
  end

  ---@param state State
  function senses.update(state)
    local target = bot.pilot.target
    senses.faction = state.faction
    if target and not senses.knows(target) then
      note_gone(target)
      target, bot.pilot.target = nil, nil
    end
    local picture = size_up(target)
    senses.picture = picture

    -- A missile is first seen close to whoever fired it.
    if picture.missile and picture.missile ~= last_missile then
      blame(picture.missile_pos, picture.missile_range)
    elseif state.hp < (last_hp or 0) and not last_missile then
      blame(flight.pos, GUN_BLAME_M)
    end
    last_hp, last_missile = state.hp, picture.missile
  end

  return senses
end
