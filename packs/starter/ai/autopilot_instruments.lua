-- The autopilot's instruments. The game gives a script only a position, a velocity and an
-- orientation, so rates and g come from how those changed since the last tick.
--
-- This runs on every tick of every aircraft, which is why it works on plain numbers and makes no tables.

local EARTH_RADIUS_M = 6371000
local GRAVITY_MPS2 = 9.80665
local TICKS_PER_S = 60

local sqrt, atan = math.sqrt, math.atan
local ground_elevation = guidance.ground_elevation

--- One table, renewed in place by each `autopilot.update`. Angles are radians. Air data leave out
--- the wind, which a script cannot know.
---@class Flight
local flight = {
  time = 0, -- seconds since the first update
  pos = { x = 0, y = 0, z = 0 },
  vel = { x = 0, y = 0, z = 0 },
  quat = { x = 0, y = 0, z = 0, w = 1 },
  speed = 0, -- m/s
  climb = 0, -- m/s
  altitude = 0, -- m above sea level
  height = 0, -- m above the ground straight below
  bank = 0, -- about the flight path; positive is right wing down
  aoa = 0, -- angle of attack
  sideslip = 0, -- positive when the air comes from the right
  g = 1,
  roll_rate = 0, -- rad/s, as are the next two, with the signs of the controls
  pitch_rate = 0,
  yaw_rate = 0,
  pressure = 0, -- dynamic pressure in Pa: what the wing and the controls have to work with
  up_lift = 1, -- how much of "up" lies along the lift: 1 when level, -1 when inverted
  up_right = 0, -- how much of it lies along the right wing
  wing_g = 1, -- the most that the wing could pull at this speed
  available_g = 1, -- the most that the wing, the structure and the limits allow
  airframe_g = 2.4, -- the most that the structure is thought to take
  terrain = 0, -- m above sea level: a guess at the highest ground close by
  margin = 0, -- m of height to spare before ground avoidance takes over
  pulling_up = false, -- whether it has
  aim_error = math.pi, -- from the nose to the point given to `aim_at`
}

-- The body axes in world coordinates: nose, canopy and right wing.
local nose_x, nose_y, nose_z = 1, 0, 0
local top_x, top_y, top_z = 0, 1, 0
local wing_x, wing_y, wing_z = 0, 0, 1

local last_vx, last_vy, last_vz = 0, 0, 0
local last_x, last_y, last_z, last_w
local density, density_altitude = 0, math.huge

--- A world direction as the pilot sees it.
---@param x number
---@param y number
---@param z number
---@return number ahead
---@return number above
---@return number right
local function to_body(x, y, z)
  return x * nose_x + y * nose_y + z * nose_z,
    x * top_x + y * top_y + z * top_z,
    x * wing_x + y * wing_y + z * wing_z
end

---@param quat Quaternion
local function read_attitude(quat)
  local x, y, z, w = quat.x, quat.y, quat.z, quat.w
  local x2, y2, z2 = x + x, y + y, z + z
  local xx, yy, zz = x * x2, y * y2, z * z2
  local xy, xz, yz = x * y2, x * z2, y * z2
  local wx, wy, wz = w * x2, w * y2, w * z2
  nose_x, nose_y, nose_z = 1 - yy - zz, xy + wz, xz - wy
  top_x, top_y, top_z = xy - wz, 1 - xx - zz, yz + wx
  wing_x, wing_y, wing_z = xz + wy, yz - wx, 1 - xx - yy

  -- The turn from the last orientation to this one is tiny, so its vector part is half its angle.
  local a, b, c, d = last_x or x, last_y or y, last_z or z, last_w or w
  local scale = 2 * TICKS_PER_S
  flight.roll_rate = scale * (d * x - a * w - b * z + c * y)
  flight.yaw_rate = scale * (b * w - d * y + c * x - a * z)
  flight.pitch_rate = scale * (d * z - c * w - a * y + b * x)
  last_x, last_y, last_z, last_w = x, y, z, w
end

---@param state State
---@param g_trust number The share of the new g reading that is believed.
local function read(state, g_trust)
  local pos, vel = state.pos, state.vel
  flight.pos, flight.vel, flight.quat = pos, vel, state.quat
  read_attitude(state.quat)

  local x, y, z = pos.x, pos.y + EARTH_RADIUS_M, pos.z
  local radius = sqrt(x * x + y * y + z * z)
  local altitude = radius - EARTH_RADIUS_M
  x, y, z = x / radius, y / radius, z / radius
  flight.altitude, flight.height = altitude, altitude - (ground_elevation() or 0)
  if altitude > density_altitude + 50 or altitude < density_altitude - 50 then
    density, density_altitude = 1.225 * math.exp(-altitude / 9500), altitude
  end

  local vx, vy, vz = vel.x, vel.y, vel.z
  local speed = sqrt(vx * vx + vy * vy + vz * vz)
  flight.speed, flight.climb = speed, vx * x + vy * y + vz * z
  flight.pressure = 0.5 * density * speed * speed

  -- `vel` is zero on an entity's first tick, and a parked aircraft has no flight path.
  if speed > 1 then
    local ahead, above, right = to_body(vx, vy, vz)
    local up_ahead, up_above, up_right = to_body(x, y, z)
    local up_lift = (up_above * ahead - up_ahead * above) / speed
    flight.aoa, flight.sideslip = atan(-above, ahead), right / speed
    flight.up_lift, flight.up_right, flight.bank = up_lift, up_right, atan(-up_right, up_lift)
    if last_vx ~= 0 or last_vy ~= 0 or last_vz ~= 0 then
      local gained = (vx - last_vx) * top_x + (vy - last_vy) * top_y + (vz - last_vz) * top_z
      local g = flight.g
      flight.g = g + g_trust * (gained * TICKS_PER_S / GRAVITY_MPS2 + up_above - g)
    end
  end
  last_vx, last_vy, last_vz = vx, vy, vz
end

return { flight = flight, read = read, to_body = to_body }
