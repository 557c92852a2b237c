-- Ends the airfield mission once every arrival is parked and every departure is away. Like any
-- referee it reads the ground truth.
--
-- Try: `atc.hold("starter:haven", true)` at the top, and lift the hold from a `world.timer`.

local vector = require("vector")

local ARRIVALS, DEPARTURES = 3, 3
local WATCH_RADIUS_M = 60000
local RUNWAY_MIDDLE = vector.from_geodetic(46.5, 152.0, 20)
local OFF_RUNWAY_M = 30
local PARKED_MPS, AWAY_ALTITUDE_M = 0.5, 300

---@param state State
---@return integer parked Aircraft of our side, at rest beside the runway.
---@return integer away Scrambled aircraft, which belong to no side, in the air.
local function count_traffic(state)
  local parked, away = 0, 0
  local _, north = vector.compass(RUNWAY_MIDDLE)
  for _, found in ipairs(nearby_entities(state.pos.x, state.pos.z, WATCH_RADIUS_M)) do
    local entity = get_entity(found.idx)
    if entity and entity.faction == 0 and guidance.altitude(entity.pos) > AWAY_ALTITUDE_M then
      away = away + 1
    elseif entity and entity.faction ~= 0 and entity.type_index ~= state.type_index then
      local aside_m = math.abs(vector.dot(vector.sub(entity.pos, RUNWAY_MIDDLE), north))
      parked = parked + (aside_m > OFF_RUNWAY_M and vector.length(entity.vel) < PARKED_MPS and 1 or 0)
    end
  end
  return parked, away
end

---@param state State
---@param tick integer
---@return Controls
function compute_control(state, tick)
  if tick % 120 == 119 then
    local parked, away = count_traffic(state)
    if parked >= ARRIVALS and away >= DEPARTURES then
      world.set_music_state("success")
      world.mission_success()
    end
  end
  return {}
end
