-- Get behind: works round to a ship's rear quarter, and is done once it sits there facing it.

local mind = require("mind")
local ships = require("ships")
local steer = require("steer")
local vector = require("vector")

local REAR_QUARTER, FACING = math.rad(45), math.rad(35)
--- It sits a turn radius and this far behind, and closes on that at this rate, in 1/s.
local TRAIL_M, CLOSING_GAIN = 150, 0.3
--- Beyond this aspect it passes wide. It is there within so many of its trailing distances.
local AHEAD_RAD, THERE_SHARE = 1.8, 2.5

--- Steers for the ship's tail. Chase's submode of the same name uses it too.
---@param ship Ship
---@return boolean there
local function work_round(ship)
  local own = ships.own
  local pos, vel = ships.locate(ship)
  local line = vector.sub(pos, own.pos)
  local course = ship.nose or vector.length(vel) > 1 and vector.unit(vel) or vector.unit(line)
  local range, aspect = vector.length(line), vector.angle(course, line)
  local trail_m = ship.length / 2 + TRAIL_M + steer.turn_radius
  if aspect < REAR_QUARTER then
    steer.aim_at(pos, vel, vector.length(vel) + CLOSING_GAIN * (range - trail_m))
  else
    -- From ahead, pass wide enough to have room for the turn.
    local wide = vector.unit(vector.add_scaled(vector.scale(course, vector.dot(line, course)), line, -1))
    local tail = vector.add_scaled(pos, course, -trail_m)
    steer.aim_at(vector.add_scaled(tail, wide, aspect > AHEAD_RAD and trail_m or 0), vel, steer.DASH)
  end
  return aspect < REAR_QUARTER and range < THERE_SHARE * trail_m and vector.angle(own.nose, line) < FACING
end

---@type Mode
return {
  name = "get_behind",
  needs_target = true,
  work_round = work_round,
  think = function(job)
    if work_round(job.target) then
      mind.done("it is behind " .. job.target.name)
    end
  end,
}
