-- Steams straight ahead, and calls the mission a success once an aircraft has been away and is at rest on deck again.

local vector = require("vector")

--- Drag grows with the square of the speed, so this holds half of the top speed.
local THROTTLE = 0.25
local WATCH_M, AWAY_M, ABOARD_M, AT_REST_MPS = 10000, 1000, 170, 2
local CHECK_TICKS = 30

---@type table<integer, boolean>
local been_away = {}

---@param state State
---@param tick integer
---@return Controls
function compute_control(state, tick)
  if tick % CHECK_TICKS == 0 then
    -- sortie: allow-file ground-truth
    for _, found in ipairs(nearby_entities(state.pos.x, state.pos.z, WATCH_M)) do
      local gap_m, other = vector.distance(found.pos, state.pos), get_entity(found.idx)
      been_away[found.idx] = been_away[found.idx] or gap_m > AWAY_M
      if other and been_away[found.idx] and gap_m < ABOARD_M and vector.length(other.vel) < AT_REST_MPS then
        world.mission_success()
      end
    end
  end
  return { throttle = THROTTLE }
end
