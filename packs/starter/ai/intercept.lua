-- Finds an intruder on radar, cuts it off, and falls in behind it. It does not shoot.
--
-- Try: set "lead" to 0. Flying straight at a crossing target ends in a long chase from behind, and
-- the trail shows the curve. At 1 the bearing to the target hardly changes, which is a collision course.

local autopilot = require("autopilot")
local dev = require("dev")
local tracks = require("tracks")
local vector = require("vector")

local DASH_SPEED_MPS = 300
--- The cut-off aims this far behind the intruder, to leave room for the turn onto its course.
local TURNING_ROOM_M = 1800
local JOIN_WITHIN_M = 3500
local SHADOW_BEHIND_M = 400

autopilot.limits.bank = math.rad(75)

--- Where a target that holds its course can be met. Each pass improves the guess at the time.
---@param own_pos Vector
---@param pos Vector
---@param vel Vector
---@return Vector
local function meeting_point(own_pos, pos, vel)
  local lead = dev.param("lead", 1, 0, 1.5)
  local point = pos
  for _ = 1, 4 do
    point = vector.add_scaled(pos, vel, lead * vector.distance(own_pos, point) / DASH_SPEED_MPS)
  end
  return point
end

---@param state State
---@return Controls
function compute_control(state)
  autopilot.update(state)
  tracks.update(state)

  local intruder = tracks.nearest(tracks.is_enemy_aircraft)
  if not intruder then
    dev.mode("search")
    autopilot.hold_turn(tracks.time < 20 and 0 or 0.06)
    return autopilot.controls()
  end

  local pos, vel, acceleration = tracks.predict(intruder)
  local range = vector.distance(state.pos, pos)
  dev.plot("range (m)", range)
  if range > JOIN_WITHIN_M then
    dev.mode("cut off")
    local point = meeting_point(state.pos, vector.add_scaled(pos, vector.unit(vel), -TURNING_ROOM_M), vel)
    dev.line(pos, point, "yellow")
    dev.label(point, "meet here", "yellow")
    autopilot.fly_to(point)
    autopilot.hold_speed(DASH_SPEED_MPS)
  else
    dev.mode("shadow")
    autopilot.follow(vector.add_scaled(pos, vector.unit(vel), -SHADOW_BEHIND_M), vel, acceleration)
  end
  return autopilot.controls()
end
