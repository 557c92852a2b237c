-- Close-quarters flying: all six axes at once, against another ship that may be moving and turning.
-- That ship is the host. An offset is a point in its body axes: x ahead, y above and z to the right.

assert(sortie, "spacecraft fly only in Sortie")

if SHARED_HELM then
  return SHARED_HELM
end

local steer = require("steer")
local vector = require("vector")

local craft = sortie.craft()

local helm = {
  --- Ask for this many m/s for each metre still to go, and the craft arrives without overshooting.
  gain = 0.65 / math.max(craft.response, 0.65),
}

--- The thrusters are overdriven, so that the velocity follows this many times faster than by itself.
local HASTE = 3
local TURN_GAIN = 0.5 / math.max(craft.turn_response, 0.2)

---@param q Quaternion
---@return Quaternion
local function inverse(q)
  return { x = -q.x, y = -q.y, z = -q.z, w = q.w }
end

--- The orientation `a`, turned further by `b` about its own axes.
---@param a Quaternion
---@param b Quaternion
---@return Quaternion
local function compose(a, b)
  return {
    x = a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
    y = a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
    z = a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
    w = a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
  }
end

---@param q Quaternion
---@param v Vector
---@return Vector
local function rotate(q, v)
  local twice = vector.scale(vector.cross(q, v), 2)
  return vector.add(vector.add_scaled(v, twice, q.w), vector.cross(q, twice))
end

--- The ship with an index, even if it is not yet a contact.
---@param idx integer
---@return Ship
function helm.ship(idx)
  local type = sortie.craft(idx) or craft
  return require("ships").get(idx)
    or { idx = idx, name = sortie.name(idx), radius = type.radius, length = type.length }
end

--- A ship's present state, unless it is out of sight or gone, and its index perhaps another's.
---@param ship Ship
---@return Scan|nil
function helm.sight(ship)
  return sortie.name(ship.idx) == ship.name and sortie.scan(ship.idx) or nil
end

--- Where an offset is in the world.
---@param host Scan
---@param offset Vector
---@return Vector
function helm.place(host, offset)
  return vector.add(host.pos, rotate(host.quat, offset))
end

--- The offset of a point in the world.
---@param host Scan
---@param point Vector
---@return Vector
function helm.offset(host, point)
  return rotate(inverse(host.quat), vector.sub(point, host.pos))
end

--- The world velocity of an offset, which is more than the host's own while that turns.
---@param host Scan
---@param offset Vector
---@return Vector
function helm.velocity(host, offset)
  return vector.add(host.vel, vector.cross(host.spin, rotate(host.quat, offset)))
end

--- The attitude, in the host's axes, that has the nose along a direction and the roof as the host's.
---@param direction Vector
---@return Quaternion
function helm.facing(direction)
  local x, y, z = direction.x, direction.y, direction.z
  local yaw, pitch = math.atan(-z, x) / 2, math.atan(y, math.sqrt(x * x + z * z)) / 2
  return compose(
    { x = 0, y = math.sin(yaw), z = 0, w = math.cos(yaw) },
    { x = 0, y = 0, z = math.sin(pitch), w = math.cos(pitch) }
  )
end

---@param controls Controls
---@param own Scan
---@param host Scan
---@param attitude Quaternion
---@return number angle Still to turn, in radians.
local function turn(controls, own, host, attitude)
  local wrong = compose(inverse(own.quat), compose(host.quat, attitude))
  local angle = 2 * math.atan(vector.length(wrong), math.abs(wrong.w))
  local spin = rotate(inverse(own.quat), host.spin)
  local rates = vector.add_scaled(spin, vector.unit(wrong), (wrong.w < 0 and -angle or angle) * TURN_GAIN)
  local roll, yaw, pitch = rates.x / craft.roll_rate, -rates.y / craft.yaw_rate, rates.z / craft.pitch_rate
  local excess = math.max(1, math.abs(roll), math.abs(yaw), math.abs(pitch))
  controls.aileron, controls.rudder, controls.elevator = roll / excess, yaw / excess, pitch / excess
  return angle
end

---@param controls Controls
---@param own Scan
---@param host Scan
---@param velocity Vector In the world.
local function thrust(controls, own, host, velocity)
  -- To keep station on a turning ship is to turn one's own velocity at the same rate.
  local ask = vector.add_scaled(own.vel, vector.cross(host.spin, velocity), craft.response)
  ask = rotate(inverse(own.quat), vector.add_scaled(ask, vector.sub(velocity, own.vel), HASTE))
  local slide = math.max(craft.side_speed, 0.01)
  controls.throttle = ask.x / math.max(craft.max_speed, 0.01)
  controls.speedbrake = -ask.x / math.max(craft.reverse_speed, 0.01)
  controls.vertical_thrust, controls.side_thrust = ask.y / slide, ask.z / slide
end

--- Moves through the host's axes. Call it on every tick.
---@param host Scan
---@param drift Vector The velocity to have in those axes.
---@param attitude? Quaternion How to lie in them. Without one, it faces the way that it is going.
---@return number angle Still to turn, in radians.
function helm.move(host, drift, attitude)
  local own, controls = sortie.scan(), steer.manual()
  local velocity = vector.add(helm.velocity(host, helm.offset(host, own.pos)), rotate(host.quat, drift))
  thrust(controls, own, host, velocity)
  return turn(controls, own, host, attitude or helm.facing(rotate(inverse(host.quat), velocity)))
end

--- Closes on an offset and stays there. Call it on every tick.
---@param host Scan
---@param offset Vector
---@param attitude Quaternion
---@param speed number The most at which to close, in m/s.
---@return number metres Still to go.
---@return number angle Still to turn, in radians.
function helm.keep(host, offset, attitude, speed)
  local gap = vector.sub(offset, helm.offset(host, sortie.scan().pos))
  local metres = vector.length(gap)
  return metres, helm.move(host, vector.scale(gap, math.min(helm.gain, speed / (metres + 1e-6))), attitude)
end

SHARED_HELM = helm
return helm
