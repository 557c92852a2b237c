-- The convoy's referee, which also sends asteroids across its way. Every other one is on a collision course.
--
-- Try: shorten the time between them, or make them faster.
-- sortie: allow-file ground-truth

assert(sortie, "spacecraft fly only in Sortie")

local vector = require("vector")

require("convoy_referee")

local BETWEEN_S = sortie.param("seconds between asteroids", 2.5, 1, 10)
local SPEED_MPS = sortie.param("asteroid speed (m/s)", 45, 20, 120)
--- Each starts this long before it crosses the convoy's way, and is taken away this long after it started.
local FLIGHT_S, LIFE_S = 28, 42
--- One that is not aimed at a freighter passes over or under it by between these heights.
local LEAST_MISS_M, MOST_MISS_M = 120, 400
--- They come from either beam, give or take this angle.
local SPREAD_RAD = 0.7
local LAST_S = 75

local wards, rocks = sortie.mission().data.wings.convoy, 0

---@return State|nil state Of a freighter that is still there, chosen by chance.
local function pick_freighter()
  local wanted = wards[math.random(#wards)]
  for _, object in ipairs(sortie.mission().objects) do
    if object.id == wanted and object.idx then
      return get_entity(object.idx)
    end
  end
end

---@param freighter State
local function throw_at(freighter)
  rocks = rocks + 1
  local miss_m = rocks % 2 == 1 and 0 or LEAST_MISS_M + (MOST_MISS_M - LEAST_MISS_M) * math.random()
  local meeting = vector.add_scaled(freighter.pos, freighter.vel, FLIGHT_S)
  meeting = vector.add_scaled(meeting, vector.up(meeting), rocks % 4 == 0 and miss_m or -miss_m)
  local beam = vector.bearing(freighter.vel, freighter.pos) + (math.random(2) - 1.5) * math.pi
  local course = beam + SPREAD_RAD * (2 * math.random() - 1)
  local name = "rock" .. rocks
  local idx = sortie.spawn({
    type = "fleet:asteroid",
    name = name,
    pos = vector.add_scaled(meeting, vector.from_bearing(course, meeting), -SPEED_MPS * FLIGHT_S),
    heading = math.deg(course),
    speed = SPEED_MPS,
  })
  world.timer(LIFE_S, function()
    if idx and sortie.name(idx) == name then
      world.despawn(idx)
    end
  end)
end

for at_s = 1, LAST_S, BETWEEN_S do
  world.timer(at_s, function()
    local freighter = pick_freighter()
    if freighter then
      throw_at(freighter)
    end
  end)
end
