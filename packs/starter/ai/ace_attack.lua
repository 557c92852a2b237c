-- The ace's ways of closing on a target: intercept, dogfight and gun track, and getting back the
-- speed that they cost.

local autopilot = require("autopilot")
local vector = require("vector")

local flight, limits = autopilot.flight, autopilot.limits

local DASH_SPEED_MPS, MERGE_SPEED_MPS = 320, 250
--- Missiles are designated within 15 km and 15 degrees of the nose, so the lead stays inside that.
local MISSILE_COUNTRY_M, MOST_LEAD = 16000, 0.15

--- Angle of attack buys turn and costs speed. The ace spends freely only while it has speed to spend.
local THRIFTY_AOA, CRUISING_AOA, HARD_AOA, SHOOTING_AOA = 0.16, 0.21, 0.29, 0.38
local SLOW_PRESSURE_PA, FAST_PRESSURE_PA = 5000, 12000
--- Past the speed at which the wing reaches the g limit, more speed only widens the turn.
local CORNER_G_SHARE = 1.05
--- With this share of the g limit to hand, a turn is flown uphill, which stores speed as height.
local CLIMBING_G_SHARE, CLIMBING_SLOPE, CLIMB_BELOW_M = 0.85, 0.15, 2000

--- The range at which to sit behind a target, and how fast to close on that, in 1/s.
local SADDLE_M, SADDLE_GAIN = 350, 0.2
--- Aiming is given up by degrees as the height to spare falls below this.
local GROUND_SHY_M = 350

--- Aspect is 0 from dead astern and pi from dead ahead.
local ASTERN_RAD, BEHIND_THE_BEAM_RAD, FACING_US_RAD = 1, 1.5, 2
--- Off the nose: a hard turn is needed, it is still ahead, a shot is coming, and it is far round.
local HARD_TURN_RAD, AHEAD_RAD, SHOT_COMING_RAD, FAR_ROUND_RAD = 0.4, 0.7, 0.9, 1.2
--- Inside this range it matches speed; outside it, it leads.
local CLOSE_M = 1500
--- With an overshoot this soon, it aims at where the target was this long ago.
local OVERSHOOT_S, LAG_S = 4, 0.7
local OVERTAKE_MPS, SLOWEST_TARGET_MPS, REGAINING_DIVE_MPS = 60, 100, 40
--- Fully shy of the ground, its aim rises by this slope; at this shyness its lowest aim is level.
local SHY_SLOPE, LEVEL_SHYNESS = 0.4, 0.6
--- Below this pressure it flies to a point gently, without aiming.
local GENTLE_BELOW_PA = 7500

local attack = {}

---@return number
local function affordable_aoa()
  local share = (flight.pressure - SLOW_PRESSURE_PA) / (FAST_PRESSURE_PA - SLOW_PRESSURE_PA)
  return THRIFTY_AOA + (HARD_AOA - THRIFTY_AOA) * math.max(0, math.min(share, 1))
end

--- Aims at a point, raised toward the horizon when the ground is near. Flattening the turn early
--- costs less than having the autopilot take over and fly straight.
---@param point Vector
---@param velocity Vector
---@param crab number
local function aim_above_ground(point, velocity, crab)
  local shyness = 1 - flight.margin / GROUND_SHY_M
  if shyness > 0 then
    local lowest = flight.altitude
      + SHY_SLOPE * (shyness - LEVEL_SHYNESS) * vector.distance(point, flight.pos)
    if guidance.altitude(point) < lowest then
      return autopilot.aim_at(vector.at_altitude(point, lowest), flight.vel)
    end
  end
  autopilot.aim_at(point, velocity, nil, crab)
end

--- Full power, unless that would overshoot a target ahead or widen a hard turn.
---@param picture Picture
local function manage_energy(picture)
  local behind_it = picture.in_view and picture.aspect < ASTERN_RAD and picture.off_nose < AHEAD_RAD
  local too_fast_to_turn = picture.off_nose > HARD_TURN_RAD
    and flight.wing_g > CORNER_G_SHARE * flight.airframe_g
  if behind_it and picture.range < CLOSE_M then
    autopilot.hold_speed(flight.speed - picture.closing + SADDLE_GAIN * (picture.range - SADDLE_M))
  elseif too_fast_to_turn then
    autopilot.hold_speed(flight.speed * math.sqrt(CORNER_G_SHARE * flight.airframe_g / flight.wing_g))
  else
    autopilot.hold_throttle(1, true)
  end
end

--- Where the target will be, or was, and how fast that point moves.
---@param picture Picture
---@param seconds number
---@return Vector point
---@return Vector velocity
local function along_its_path(picture, seconds)
  return vector.add_scaled(picture.pos, picture.vel, seconds),
    vector.add_scaled(picture.vel, picture.acceleration, seconds)
end

--- Lead pursuit: aiming ahead of the target cuts the corner and closes the range.
---@param picture Picture
local function lead_point(picture)
  return along_its_path(
    picture,
    MOST_LEAD * picture.range / math.max(vector.length(picture.vel), SLOWEST_TARGET_MPS)
  )
end

---@param picture Picture
function attack.intercept(picture)
  limits.aoa = CRUISING_AOA
  local point, velocity = lead_point(picture)
  if picture.range > MISSILE_COUNTRY_M or flight.pressure < GENTLE_BELOW_PA then
    autopilot.fly_to(point)
  else
    aim_above_ground(point, velocity, picture.crab)
  end
  local merging = picture.aspect > FACING_US_RAD and picture.range < MISSILE_COUNTRY_M
  local dash = math.max(DASH_SPEED_MPS, vector.length(picture.vel) + OVERTAKE_MPS)
  autopilot.hold_speed(merging and MERGE_SPEED_MPS or dash)
end

---@param picture Picture
function attack.dogfight(picture)
  limits.aoa = picture.in_view and picture.off_nose < SHOT_COMING_RAD and SHOOTING_AOA or affordable_aoa()
  local point, velocity = picture.pos, picture.vel
  if picture.aspect < BEHIND_THE_BEAM_RAD and picture.range < OVERSHOOT_S * picture.closing then
    -- Lag pursuit: closing too fast to stay behind, so aim at where the target has been.
    point, velocity = along_its_path(picture, -LAG_S)
  elseif picture.aspect < FACING_US_RAD and picture.range > CLOSE_M then
    point, velocity = lead_point(picture)
  end
  local speed_to_spare = flight.wing_g > CLIMBING_G_SHARE * flight.airframe_g
  if picture.off_nose > FAR_ROUND_RAD and speed_to_spare and flight.margin < CLIMB_BELOW_M then
    local uphill = flight.altitude + CLIMBING_SLOPE * picture.range
    point = vector.at_altitude(point, math.max(guidance.altitude(point), uphill))
  end
  aim_above_ground(point, velocity, picture.crab)
  manage_energy(picture)
end

--- Bullets arrive the moment they are fired, so aim straight at the target, with no lead.
---@param picture Picture
function attack.gun_track(picture)
  limits.aoa = SHOOTING_AOA
  autopilot.aim_at(picture.pos, picture.vel, picture.acceleration, picture.crab)
  manage_energy(picture)
end

--- Eases the pull and trades height for speed, still turning toward the target.
---@param picture Picture
function attack.regain_speed(picture)
  limits.aoa = CRUISING_AOA
  autopilot.steer_to(picture.pos)
  autopilot.hold_climb(-REGAINING_DIVE_MPS)
  autopilot.hold_throttle(1, true)
end

return attack
