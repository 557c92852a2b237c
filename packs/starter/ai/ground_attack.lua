-- Attack runs on a point on the ground, with the gun, rockets or bombs. Each is a piece of a coroutine
-- script: call it from `ai_main`, and it flies the aircraft until the run is over.
--
--   local target = ground_attack.find_target()
--   ground_attack.line_up(target, 1000)
--   ground_attack.dive(target, 3)

local autopilot = require("autopilot")
local dev = require("dev")
local tracks = require("tracks")
local vector = require("vector")

local flight, limits = autopilot.flight, autopilot.limits

local RUN_IN_M, LINED_UP = 4500, 0.15
local ROLL_IN_M = 3200
local ROCKETS_FROM_M, ROCKETS_TO_M, ROCKET_AIM = 1700, 1100, 0.008
local ROCKETS_A_PASS, ROCKET_TICKS = 15, 6
local GUN_FROM_M, GUN_MISS_M, BREAK_OFF_M = 900, 12, 300
--- A dive ends this many metres above the target, plus this many seconds of its sink.
local PULL_OUT_M, PULL_OUT_S = 50, 1.6
local BOMB_MISS_M = 80

local ground_attack = {
  --- Called with each tick's controls, for whatever else the script wants to do meanwhile.
  ---@type fun(controls: Controls)|nil
  on_tick = nil,
}

-- Things on the ground stay where they are.
tracks.memory_s = 120

--- Ends this tick and reads the instruments of the next.
---@param controls? Controls `autopilot.controls()` if absent.
function ground_attack.next_tick(controls)
  controls = controls or autopilot.controls()
  if ground_attack.on_tick then
    ground_attack.on_tick(controls)
  end
  local state = coroutine.yield(controls)
  autopilot.update(state)
  tracks.update(state)
end

local next_tick = ground_attack.next_tick

---@param point Vector
---@return number
local function ground_range(point)
  return vector.length(vector.level(vector.sub(point, flight.pos), point))
end

--- How far a typical rocket falls below its line: it sags while it is slow, and then drops like anything else.
---@param range_m number
local function rocket_drop(range_m)
  return 0.008 * range_m + 9e-6 * range_m * range_m
end

---@param target Track
local function still_there(target)
  return tracks.get(target.idx) == target
end

--- Flies on, and after a minute circles, until the sensors show an enemy on the surface.
---@return Track
function ground_attack.find_target()
  local since = flight.time
  while true do
    local target = tracks.nearest(tracks.is_enemy_on_surface)
    if target then
      return target
    end
    dev.mode("search")
    autopilot.hold_turn(since < 1 and flight.time < 60 and 0 or 0.06)
    next_tick()
  end
end

--- Heads for a target from far enough out to settle, flying away first if need be.
---@param target Track
---@param height_m number Above the target.
---@param run_in_m? number
function ground_attack.line_up(target, height_m, run_in_m)
  local function off_course()
    return math.abs(guidance.heading_error(flight.quat, flight.pos, target.pos))
  end
  autopilot.hold_turn(0)
  autopilot.hold_altitude(guidance.altitude(target.pos) + height_m)
  while off_course() > LINED_UP or ground_range(target.pos) < ROLL_IN_M / 2 do
    if ground_range(target.pos) < (run_in_m or RUN_IN_M) * 0.6 then
      dev.mode("extend")
      autopilot.hold_turn(0)
      repeat
        next_tick()
      until ground_range(target.pos) > (run_in_m or RUN_IN_M)
    end
    dev.mode("line up")
    autopilot.steer_to(target.pos)
    next_tick()
  end
  autopilot.steer_to(target.pos)
end

--- Whether a dive must end. The autopilot's guess at the ground ahead would end it too soon among
--- hills, and a pilot who can see the target knows that the way to it is clear.
---@param target Track
---@return boolean
function ground_attack.must_pull_out(target)
  local height_m = math.min(flight.altitude - guidance.altitude(target.pos), flight.height + PULL_OUT_M)
  return height_m < PULL_OUT_M - PULL_OUT_S * flight.climb or flight.height < PULL_OUT_M
end

--- Dives on a target, with rockets if a station is given, and then the gun.
---@param target Track
---@param rocket_station? integer
---@param rockets? integer How many to fire; 15 if absent.
---@param roll_in_m? number How far from the target the dive begins; 3,200 m if absent.
function ground_attack.dive(target, rocket_station, rockets, roll_in_m)
  dev.mode("run in")
  while ground_range(target.pos) > (roll_in_m or ROLL_IN_M) and still_there(target) do
    next_tick()
  end

  dev.mode("dive")
  local clearance = limits.clearance
  limits.clearance = 0
  local ripple_ticks = ((rockets or ROCKETS_A_PASS) - 1) * ROCKET_TICKS + 1
  local range, rippled = math.huge, 0
  while range > BREAK_OFF_M and still_there(target) and not ground_attack.must_pull_out(target) do
    local line = vector.sub(target.pos, flight.pos)
    range = vector.length(line)
    -- Rockets leave along the flight path, and rounds along the nose.
    local with_rockets = rocket_station ~= nil and range > ROCKETS_TO_M and rippled < ripple_ticks
    if with_rockets then
      autopilot.fly_along(vector.add_scaled(line, vector.up(target.pos), rocket_drop(range)))
    else
      autopilot.aim_at(target.pos, target.vel)
    end
    local controls = autopilot.controls()
    controls.weapon_station = rocket_station
    controls.release = with_rockets and range < ROCKETS_FROM_M and flight.aim_error < ROCKET_AIM
    rippled = (controls.release or rippled > 0) and rippled + 1 or 0
    controls.trigger = not with_rockets and range < GUN_FROM_M and flight.aim_error * range < GUN_MISS_M
    next_tick(controls)
  end
  limits.clearance = clearance
end

--- Flies level over a target, and releases as the bombs' point of impact crosses it.
---@param target Track
---@param station integer
---@param count? integer More than one fall in a stick, half a second apart.
---@return boolean released False if the run was too far off to be worth a bomb.
function ground_attack.bomb(target, station, count)
  dev.mode("bomb run")
  local elevation = guidance.altitude(target.pos)
  local early_m = 0.25 * ((count or 1) - 1) * flight.speed
  local to_go, wide = math.huge, 0
  while to_go > early_m + 3 and still_there(target) do
    local impact = guidance.ccip({ pos = flight.pos, vel = flight.vel, quat = flight.quat }, elevation)
      or flight.pos
    local ahead = vector.unit(vector.level(flight.vel, flight.pos))
    local right = vector.cross(ahead, vector.up(flight.pos))
    local miss = vector.sub(target.pos, impact)
    to_go, wide = vector.dot(miss, ahead), vector.dot(miss, right)
    -- The wind carries a bomb sideways, so steer upwind by as much.
    autopilot.steer_to(
      vector.add_scaled(target.pos, right, -vector.dot(vector.sub(impact, flight.pos), right))
    )
    -- Working out the impact is costly, so it is done seldom until the release is near.
    for _ = 1, math.max(1, math.min((to_go - early_m) // 10, 30)) do
      dev.point(impact, "orange")
      next_tick()
    end
  end

  autopilot.hold_turn(0)
  if to_go < -BOMB_MISS_M or math.abs(wide) > BOMB_MISS_M or not still_there(target) then
    return false
  end
  for _ = 1, count or 1 do
    local controls = autopilot.controls()
    controls.weapon_station, controls.release = station, true
    next_tick(controls)
    for _ = 1, 30 do
      next_tick()
    end
  end
  return true
end

return ground_attack
