-- Hit the drone with both missiles.

local autopilot = require("autopilot")
local tracks = require("tracks")
local vector = require("vector")

local station = 1

---@param state State
---@return Controls
function compute_control(state)
  local flight = autopilot.update(state)
  tracks.update(state)
  local drone = tracks.nearest(tracks.is_enemy_aircraft)
  if not drone then
    autopilot.hold_turn(0)
    return autopilot.controls()
  end

  autopilot.steer_to(drone.pos)
  local controls = autopilot.controls()
  local off = math.abs(guidance.heading_error(state.quat, state.pos, drone.pos))
  local range_m = vector.distance(flight.pos, drone.pos)
  controls.weapon_station = station
  controls.release = range_m < 10000 and off < 1
  return controls
end
