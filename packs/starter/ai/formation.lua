-- A wingman. It finds its leader with its own eyes, and keeps a place on the side where it started.
-- The leader is the friend with the lowest index, which is the first one in the mission file.
--
-- Try: close the formation up with the sliders. Leave `acceleration` out of the call to `follow`, and
-- watch the wingmen slide wide in each turn.

local autopilot = require("autopilot")
local dev = require("dev")
local tracks = require("tracks")
local vector = require("vector")

local STEP_DOWN_M = 8
--- Enough bank to match a leader's turn and still catch up.
autopilot.limits.bank = math.rad(75)
autopilot.limits.clearance = 200

--- 1 for the right wing and -1 for the left.
local side

---@param faction integer
---@return Track|nil
local function find_leader(faction)
  local leader
  for _, track in ipairs(tracks.all) do
    if track.faction == faction and tracks.is_aircraft(track) and (not leader or track.idx < leader.idx) then
      leader = track
    end
  end
  return leader
end

---@param leader Track
---@param own_pos Vector
local function keep_place(leader, own_pos)
  local pos, vel, acceleration = tracks.predict(leader)
  local up, ahead = vector.up(pos), vector.unit(vel)
  local right = vector.unit(vector.cross(ahead, up))
  side = side or (vector.dot(vector.sub(own_pos, pos), right) >= 0 and 1 or -1)

  local place = vector.add_scaled(pos, right, side * dev.param("spacing (m)", 60, 25, 400))
  place = vector.add_scaled(place, ahead, -dev.param("setback (m)", 60, 25, 400))
  place = vector.add_scaled(place, up, -STEP_DOWN_M)
  autopilot.follow(place, vel, acceleration)
  dev.plot("out of place (m)", vector.distance(own_pos, place))
end

---@param state State
---@return Controls
function compute_control(state)
  autopilot.update(state)
  if tracks.update(state) then
    local leader = find_leader(state.faction)
    if leader then
      dev.mode("in formation")
      keep_place(leader, state.pos)
    else
      dev.mode("looking for the leader")
      autopilot.hold_turn(tracks.time < 5 and 0 or 0.05)
    end
  end
  return autopilot.controls()
end
