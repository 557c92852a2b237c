-- Ends a mission when an aircraft of its own side has flown and then stopped: a success on the runway,
-- and a failure anywhere else. Hang it on something parked at the field.
-- sortie: allow-file ground-truth

local runway = require("runway")
local vector = require("vector")

local WATCH_RADIUS_M, CHECK_TICKS = 10000, 60
local FLYING_MPS, STOPPED_MPS, HALF_WIDTH_M = 60, 0.5, 22.5

local has_flown = {}

---@param pos Vector
local function judge(pos)
  local strip = runway.nearest(pos)
  local along_m, right_m = runway.locate(strip, pos)
  if along_m > 0 and along_m < strip.length_m and math.abs(right_m) < HALF_WIDTH_M then
    world.mission_success()
  else
    print("stopped off the runway")
    world.mission_failure()
  end
end

---@param state State
---@param tick number
---@return Controls
function compute_control(state, tick)
  if tick % CHECK_TICKS == 0 then
    for _, found in ipairs(nearby_entities(state.pos.x, state.pos.z, WATCH_RADIUS_M)) do
      local entity = get_entity(found.idx)
      if entity and entity.faction == state.faction then
        local speed = vector.length(entity.vel)
        has_flown[found.idx] = has_flown[found.idx] or speed > FLYING_MPS
        if has_flown[found.idx] and speed < STOPPED_MPS then
          judge(entity.pos)
        end
      end
    end
  end
  return {}
end
