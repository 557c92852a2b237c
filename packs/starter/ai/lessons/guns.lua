-- Shoot the drone down with the gun.

local autopilot = require("autopilot")
local tracks = require("tracks")
local vector = require("vector")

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

  local pos, vel, acceleration = tracks.predict(drone)
  local range_m = vector.distance(flight.pos, pos)
  autopilot.aim_at(pos, vel, acceleration)
  -- Close in, and then settle 300 m behind it.
  autopilot.hold_speed(vector.length(vel) + math.min(0.1 * (range_m - 300), 60))

  local controls = autopilot.controls()
  controls.trigger = true
  return controls
end
