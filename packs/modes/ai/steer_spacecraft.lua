-- `steer` for a spacecraft. Its controls ask for turn rates and a velocity along its own axes, so
-- each law needs only a direction to face and a velocity to have.

assert(sortie, "spacecraft fly only in Sortie")

local vector = require("vector")

local TICK_S = 1 / 60
local CRUISE_SHARE = 0.8
--- The afterburner is lit only with this much in reserve, and then burns down to the second figure.
local BURNER_READY, BURNER_SPENT = 0.6, 0.1
--- It leans into a turn by up to this many radians, for the look of it.
local LEAN = 0.9
local STILL = { x = 0, y = 0, z = 0 }
--- This far off its course it turns without the afterburner, and this far off its aim.
local TURNING_RAD, AIMING_RAD = 1, 0.5
--- It closes on a point at up to this share of its top speed, and slides there below this share of its side speed.
local CLOSING_SHARE, SLIDING_SHARE = 1.2, 0.7
--- It lights the afterburner for more than this share of its top speed.
local BURN_SHARE = 1.05
--- The nose is turned in by this much for a circle's own curve, and the local vertical is read once in so many ticks.
local CURVE_LEAD, UP_TICKS = 0.6, 30

local sqrt, atan, min, max = math.sqrt, math.atan, math.min, math.max

---@param steer table
---@param craft Craft
return function(steer, craft)
  local spacecraft = {}
  local controls = {}
  local top, slide = craft.max_speed, max(craft.side_speed, 0.01)
  --- The quickest that each kind of error can be closed without overshooting much, in 1/s.
  local turn_gain, place_gain = 0.7 / max(craft.turn_response, 0.15), 0.35 / max(craft.response, 0.7)

  steer.top_speed, steer.cruise_speed = top, CRUISE_SHARE * top
  steer.turn_radius = steer.cruise_speed * (1 / craft.pitch_rate + craft.response / 2)
  steer.half_turn_s = math.pi / craft.pitch_rate + craft.turn_response

  local pos, vel, quat, up
  local ticks, burner_ready = 0, true
  local law, point, point_vel, point_tick, speed, radius, facing

  --- A world direction in its parts ahead, above and to the right.
  ---@param x number
  ---@param y number
  ---@param z number
  ---@return number ahead
  ---@return number above
  ---@return number right
  local function to_body(x, y, z)
    local qx, qy, qz, qw = quat.x, quat.y, quat.z, quat.w
    local tx, ty, tz = 2 * (y * qz - z * qy), 2 * (z * qx - x * qz), 2 * (x * qy - y * qx)
    return x + qw * tx + ty * qz - tz * qy, y + qw * ty + tz * qx - tx * qz, z + qw * tz + tx * qy - ty * qx
  end

  --- Turns the nose to a direction in body axes, which is itself swinging up and right at these rates.
  ---@param ahead number
  ---@param above number
  ---@param right number
  ---@param swing_up number
  ---@param swing_right number
  ---@return number off Radians still to turn.
  local function face(ahead, above, right, swing_up, swing_right)
    local across = sqrt(above * above + right * right)
    local off = atan(across, ahead)
    if across < 1e-6 then
      above, across = 1, 1
    end
    local elevator = (turn_gain * off * above / across + swing_up) / craft.pitch_rate
    local rudder = (turn_gain * off * right / across + swing_right) / craft.yaw_rate
    local excess = max(1, elevator, -elevator, rudder, -rudder)
    controls.elevator, controls.rudder = elevator / excess, rudder / excess
    local _, up_above, up_right = to_body(up.x, up.y, up.z)
    local lean = craft.big and 0 or LEAN * rudder / excess
    controls.aileron = min(turn_gain / 2, 1.5) * (up_right + lean * max(up_above, 0)) / craft.roll_rate
    return off
  end

  ---@param forward number
  ---@param vertical number
  ---@param side number
  ---@param may_burn boolean
  local function thrust(forward, vertical, side, may_burn)
    controls.throttle = top > 0 and forward / top or 0
    controls.speedbrake = forward < 0 and -forward / max(craft.reverse_speed, 0.01) or 0
    controls.afterburner = may_burn and burner_ready and forward > top * BURN_SHARE
    controls.vertical_thrust, controls.side_thrust = vertical / slide, side / slide
  end

  --- From the craft to the moving point.
  ---@return number x
  ---@return number y
  ---@return number z
  local function gap()
    local seconds = (ticks - point_tick) * TICK_S
    return point.x + point_vel.x * seconds - pos.x,
      point.y + point_vel.y * seconds - pos.y,
      point.z + point_vel.z * seconds - pos.z
  end

  local function direction_law()
    local ahead, above, right = to_body(point.x, point.y, point.z)
    local off = face(ahead, above, right, 0, 0)
    -- Sliding toward the new course gets it out of the way before the nose has come round.
    thrust(off > TURNING_RAD and min(speed, top) or speed, 2 * above * slide, 2 * right * slide, true)
  end

  local function point_law()
    local ahead, above, right = to_body(gap())
    thrust(
      face(ahead, above, right, 0, 0) > TURNING_RAD and min(speed, steer.cruise_speed) or speed,
      0,
      0,
      true
    )
  end

  local function aim_law()
    local ahead, above, right = to_body(gap())
    local _, swing_up, swing_right = to_body(point_vel.x - vel.x, point_vel.y - vel.y, point_vel.z - vel.z)
    local share = max(ahead, 0) / (ahead * ahead + above * above + right * right + 1)
    local off = face(ahead, above, right, swing_up * share, swing_right * share)
    steer.aim_error = off
    thrust(off > AIMING_RAD and min(speed, top) or speed, 0, 0, true)
  end

  local function follow_law()
    local x, y, z = gap()
    local distance = sqrt(x * x + y * y + z * z)
    local gain = min(place_gain, CLOSING_SHARE * top / (distance + 1))
    local ahead, above, right =
      to_body(point_vel.x + gain * x, point_vel.y + gain * y, point_vel.z + gain * z)
    thrust(ahead, above, right, distance > 2 * top)
    -- Small corrections are made by sliding, with the nose left where it is wanted.
    if gain * distance < SLIDING_SHARE * slide then
      if facing then
        ahead, above, right = to_body(facing.x - pos.x, facing.y - pos.y, facing.z - pos.z)
      elseif point_vel.x * point_vel.x + point_vel.y * point_vel.y + point_vel.z * point_vel.z > 4 then
        ahead, above, right = to_body(point_vel.x, point_vel.y, point_vel.z)
      else
        ahead, above, right = 1, 0, 0
      end
    end
    face(ahead, above, right, 0, 0)
  end

  --- Flies along the tangent, bent toward the circle by how far off it the craft is.
  local function orbit_law()
    local x, y, z = gap()
    local rise = x * up.x + y * up.y + z * up.z
    x, y, z = x - rise * up.x, y - rise * up.y, z - rise * up.z
    local distance = sqrt(x * x + y * y + z * z) + 1e-6
    local lead = 2 * steer.turn_radius + 1
    local inward = (distance - radius) / lead + CURVE_LEAD * steer.turn_radius / radius
    local climb = max(-1, min(rise / lead, 1))
    local scale = min(speed, top) / sqrt(1 + inward * inward + climb * climb)
    local ahead, above, right = to_body(
      point_vel.x + scale * ((inward * x + up.y * z - up.z * y) / distance + climb * up.x),
      point_vel.y + scale * ((inward * y + up.z * x - up.x * z) / distance + climb * up.y),
      point_vel.z + scale * ((inward * z + up.x * y - up.y * x) / distance + climb * up.z)
    )
    face(ahead, above, right, 0, 0)
    thrust(sqrt(ahead * ahead + above * above + right * right), 0, 0, false)
  end

  ---@param new_law function
  ---@param new_point Vector
  ---@param velocity Vector|nil
  ---@param new_speed number|nil
  local function set(new_law, new_point, velocity, new_speed)
    law, point, point_vel, point_tick = new_law, new_point, velocity or STILL, ticks
    speed, facing = min(new_speed or steer.cruise_speed, 2 * top), nil
  end

  ---@param destination Vector
  ---@param new_speed number|nil
  function spacecraft.fly_to(destination, new_speed)
    set(point_law, destination, nil, new_speed)
  end

  ---@param direction Vector
  ---@param new_speed number|nil
  function spacecraft.fly_along(direction, new_speed)
    set(direction_law, vector.unit(direction), nil, new_speed)
  end

  ---@param target Vector
  ---@param velocity Vector|nil
  ---@param new_speed number|nil
  function spacecraft.aim_at(target, velocity, new_speed)
    set(aim_law, target, velocity, new_speed)
  end

  ---@param place Vector
  ---@param velocity Vector|nil
  function spacecraft.follow(place, velocity)
    set(follow_law, place, velocity)
  end

  ---@param centre Vector
  ---@param new_radius number
  ---@param new_speed number|nil
  ---@param velocity Vector|nil
  function spacecraft.orbit(centre, new_radius, new_speed, velocity)
    set(orbit_law, centre, velocity, new_speed)
    radius = max(new_radius, 1)
  end

  ---@param place Vector
  ---@param toward Vector|nil
  function spacecraft.hold(place, toward)
    set(follow_law, place)
    facing = toward
  end

  ---@return Controls
  function spacecraft.manual()
    law, controls = nil, {}
    return controls
  end

  ---@param state State
  function spacecraft.update(state)
    pos, vel, quat = state.pos, state.vel, state.quat
    if ticks % UP_TICKS == 0 then
      up = vector.up(pos)
      if controls.afterburner or not burner_ready then
        burner_ready = sortie.scan().afterburner > (burner_ready and BURNER_SPENT or BURNER_READY)
      end
    end
    ticks = ticks + 1
  end

  ---@return Controls
  function spacecraft.controls()
    steer.aim_error = math.pi
    if law then
      law()
    end
    return controls
  end

  return spacecraft
end
