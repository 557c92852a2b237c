-- The one interface through which modes fly, whether the craft has wings or thrusters.
--
-- An order stands until another replaces it, so a mode can think a few times a second. Speeds are in
-- m/s: nil is `cruise_speed`, and anything above `top_speed`, such as `DASH`, lights the afterburner.

if SHARED_STEER then
  return SHARED_STEER
end

local dev = require("dev")
local ships = require("ships")

local steer = {
  DASH = math.huge,
  cruise_speed = 0,
  top_speed = 0,
  --- Of a hard turn at cruising speed, in metres. Modes scale their distances by it.
  turn_radius = 0,
  --- The seconds that half of such a turn takes.
  half_turn_s = 0,
  --- The angle between the nose and the point of `aim_at`; pi under any other order.
  aim_error = math.pi,
  --- Whether it can stop.
  hovers = ships.own.craft.spacecraft or false,
}

local craft = steer.hovers and require("steer_spacecraft")(steer, ships.own.craft)
  or require("steer_aircraft")(steer)

--- The standing order and its arguments, kept so that it can be taken up again after a swerve.
local standing, first, second, third, fourth
local swerve_ticks = 0
---@type Vector[]|nil
local path

---@param law function
---@return function
local function order(law)
  return function(a, b, c, d)
    standing, first, second, third, fourth = law, a, b, c, d
    if swerve_ticks == 0 then
      standing(a, b, c, d)
    end
  end
end

--- Flies to a point, without aerobatics.
---@type fun(point: Vector, speed?: number)
steer.fly_to = order(craft.fly_to)

--- Turns as hard as it can to fly along a direction, of any length.
---@type fun(direction: Vector, speed?: number)
steer.fly_along = order(craft.fly_along)

--- Puts the nose, and so the gun, on a moving point.
---@type fun(point: Vector, velocity?: Vector, speed?: number, acceleration?: Vector)
steer.aim_at = order(craft.aim_at)

--- Joins a moving point and stays on it.
---@type fun(point: Vector, velocity: Vector)
steer.follow = order(craft.follow)

--- Circles a point, which may move, level with it.
---@type fun(centre: Vector, radius: number, speed?: number, velocity?: Vector)
steer.orbit = order(craft.orbit)

--- Stays at a point and faces another. An aircraft circles it tightly.
---@type fun(point: Vector, facing?: Vector)
steer.hold = order(craft.hold)

--- Hands over the controls, zeroed, until the next order. Set them on every tick.
---@return Controls
function steer.manual()
  standing, swerve_ticks = nil, 0
  return craft.manual()
end

--- Overrides the standing order for a moment, to miss something.
---@param direction Vector
---@param seconds number
---@param speed? number
function steer.swerve(direction, seconds, speed)
  if standing then
    swerve_ticks = math.ceil(seconds * 60)
    craft.fly_along(direction, speed)
  end
end

--- Draws a path from the craft through these points, until the job changes.
---@param points Vector[]|nil
function steer.show_path(points)
  path = dev.enabled and points or nil
end

--- Forgets what belonged to the last job.
function steer.reset()
  path, steer.low = nil, false
end

--- Reads the instruments. The frame calls it first on every tick.
steer.update = craft.update

--- Flies the standing order. The frame calls it last on every tick.
---@return Controls
function steer.controls()
  if swerve_ticks > 0 then
    swerve_ticks = swerve_ticks - 1
    if swerve_ticks == 0 then
      standing(first, second, third, fourth)
    end
  end
  if path then
    local from = ships.own.pos
    for i = 1, #path do
      dev.line(from, path[i], "cyan")
      from = path[i]
    end
  end
  return craft.controls()
end

SHARED_STEER = steer
return steer
