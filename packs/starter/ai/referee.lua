-- Ends a fight when only one side has aircraft left: a success if that is the referee's own side.
-- Hang it on something parked. It reads the ground truth, which would be cheating in a pilot.
--
-- Try: call `world.score_objective` as well, or give the loser a second life with `world.spawn`.

local vector = require("vector")

local WATCH_RADIUS_M = 150000
local CHECK_TICKS = 60
--- The game does not tell a script an entity's category. What has a side and moves this fast is an aircraft.
local FLYING_MPS = 20

local decided = false

---@param state State
---@return integer friends
---@return integer enemies
local function count_aircraft(state)
  local friends, enemies = 0, 0
  for _, found in ipairs(nearby_entities(state.pos.x, state.pos.z, WATCH_RADIUS_M)) do
    local entity = get_entity(found.idx)
    if entity and entity.faction ~= 0 and vector.length(entity.vel) > FLYING_MPS then
      if entity.faction == state.faction then
        friends = friends + 1
      else
        enemies = enemies + 1
      end
    end
  end
  return friends, enemies
end

---@param state State
---@param tick number
---@return Controls
function compute_control(state, tick)
  if not decided and tick % CHECK_TICKS == CHECK_TICKS - 1 then
    local friends, enemies = count_aircraft(state)
    decided = friends == 0 or enemies == 0
    if friends == 0 then
      world.mission_failure()
    elseif enemies == 0 then
      world.mission_success()
    end
  end
  return {}
end
