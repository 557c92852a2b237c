-- How a bot flies. A task says `move_to`, `aim_at` or `clear` on each thought, and the autopilot does the rest.

local attack = require("ace_attack")
local autopilot = require("autopilot")
local defence = require("ace_defence")
local next_waypoint = require("bot_route")
local vector = require("vector")

local GRAVITY_MPS2 = 9.80665
local CLEARANCE_M = 250
--- Sortie has a map, which is read this many seconds ahead.
local LOOK_AHEAD_S = { 3, 6, 10 }

local STOP_MPS, STOP_RADIUS_M, WALK_MPS, TURNING_MPS = 170, 900, 210, 220
--- The angle of attack is in radians.
local CRUISE_AOA, CLIMB_MPS = 0.22, 70
--- The autopilot stops pulling at 80 degrees of bank in upright flight, so even a steep turn stays under that.
local PURSUIT_BANK, GENTLE_BANK, STEEP_BANK = math.rad(65), math.rad(74), math.rad(77)
--- Upright flight is slow to end a zoom, so past the first slope the bot pulls down until it is under the second.
local ZOOM_SLOPE, ZOOM_OVER_SLOPE = 0.55, 0.3
local ROUTE_MPS = 180
--- A share of its turning circle; and the radians off the nose at which a break begins and ends.
local ROOM_TO_SPARE, BREAK_BEYOND, BREAK_UNTIL = 1.25, 0.9, 0.35
local MOUNT_BEHIND_M, MOUNT_BESIDE_M, MOUNT_WITHIN_M = 70, 70, 1500
--- The wing has too little to work with under this dynamic pressure.
local SLOW_PRESSURE_PA = 4200
local GUN_TRACK_M, GUN_TRACK_ANGLE, DOGFIGHT_M = 1300, 0.5, 3500

--- What skill buys: each is { at skill 0, at skill 1 }. The wobble of its aim is in radians.
local G_LIMIT, EXPRESS_MPS, WOBBLE = { 4, 7.3 }, { 240, 300 }, { 0.035, 0 }
--- It counts on this share of its g in a turn, and needs no room for a point this near the nose.
local TURN_SHARE, AHEAD_RAD = 0.8, 0.5
--- In a break it climbs or sinks at up to this slope, as if to make good its height over this range.
local BREAK_SLOPE, BREAK_RANGE_M = 0.15, 1500
--- A point beyond the first angle is dead astern, and a turn has begun at the second bank.
local ASTERN_RAD, BANKED_RAD = 2.7, 0.3
--- It dashes to a circle from so many of its radii away, and slows for a turn of this angle.
local FAR_RADII, TURNING_RAD = 3, 0.8
--- From afar it leads a place in formation as if closing at this speed, by up to so long.
local MOUNT_CLOSING_MPS, MOUNT_LEAD_S = 600, 8
--- How fast a poor aim wanders, in rad/s; the time to the next thought; and the slope that ends a zoom.
local WOBBLE_RATE, THOUGHT_S, ZOOM_OUT_SLOPE = 1.3, 0.1, 0.3

---@alias MoveMode "stop"|"walk"|"gain_height"|"express"|"mount"

---@param bot Bot
return function(bot)
  local flight, limits = autopilot.flight, autopilot.limits

  local pilot = {
    --- Whom it is aiming at.
    ---@type Track|nil
    target = nil,
    --- How near the ground it may go, in metres. `clear` puts it back.
    clearance = CLEARANCE_M,
  }

  local hill_m, making_room, breaking, zooming = 0, false, false, false
  --- Where `move_to` is taking it on this thought.
  ---@type Vector|nil
  local destination

  ---@param range [number, number]
  ---@return number
  local function by_skill(range)
    return range[1] + (range[2] - range[1]) * bot.profile.skill
  end

  --- A point inside the tightest turn can be circled for ever and never reached, so the bot flies on
  --- until it has room to spare.
  ---@param point Vector
  ---@param off number
  ---@param hard boolean
  ---@return boolean
  local function needs_room(point, off, hard)
    local g = TURN_SHARE * (hard and limits.g or math.tan(GENTLE_BANK))
    local diameter = 2 * flight.speed ^ 2 / (GRAVITY_MPS2 * g) * (making_room and ROOM_TO_SPARE or 1)
    local reach = diameter * math.sin(math.min(off, math.pi / 2))
    making_room = off > AHEAD_RAD and vector.distance(point, flight.pos) < reach
    return making_room
  end

  --- A level turn at the g limit, which is tighter than upright flight allows.
  ---@param point Vector
  ---@param off number
  local function break_toward(point, off)
    local up, ahead = vector.up(flight.pos), vector.unit(vector.level(flight.vel, flight.pos))
    local way = vector.add_scaled(ahead, vector.cross(ahead, up), off > 0 and 1 or -1)
    local rise = math.max(
      -BREAK_SLOPE,
      math.min((guidance.altitude(point) - flight.altitude) / BREAK_RANGE_M, BREAK_SLOPE)
    )
    autopilot.fly_along(vector.add_scaled(way, up, rise))
  end

  ---@param point Vector
  ---@param hard boolean Whether to turn as tightly as it can.
  ---@return number off Radians from the nose to the point.
  local function head_for(point, hard)
    local off = guidance.heading_error(flight.quat, flight.pos, point)
    limits.bank = hard and STEEP_BANK or GENTLE_BANK
    breaking = hard and math.abs(off) > (breaking and BREAK_UNTIL or BREAK_BEYOND)
    if needs_room(point, math.abs(off), hard) then
      autopilot.hold_turn(0)
      autopilot.hold_altitude(guidance.altitude(point))
    elseif breaking then
      -- With the point dead astern either way will do, so it keeps to the turn that it has begun.
      break_toward(
        point,
        math.abs(off) > ASTERN_RAD and math.abs(flight.bank) > BANKED_RAD and flight.bank or off
      )
    else
      autopilot.fly_to(point)
    end
    return math.abs(off)
  end

  ---@type table<MoveMode, fun(point: Vector, velocity: Vector)>
  local modes = {}

  --- An aircraft cannot stand still, so it circles.
  ---@param point Vector
  function modes.stop(point)
    local far = vector.distance(point, flight.pos) > FAR_RADII * STOP_RADIUS_M
    limits.bank = GENTLE_BANK
    autopilot.orbit(point, STOP_RADIUS_M)
    autopilot.hold_altitude(guidance.altitude(point))
    autopilot.hold_speed(far and by_skill(EXPRESS_MPS) or STOP_MPS)
  end

  ---@param point Vector
  function modes.walk(point)
    head_for(point, false)
    autopilot.hold_speed(WALK_MPS)
  end

  ---@param point Vector
  function modes.gain_height(point)
    limits.bank = GENTLE_BANK / 2
    autopilot.steer_to(point)
    autopilot.hold_climb(CLIMB_MPS)
    autopilot.hold_throttle(1, true)
  end

  ---@param point Vector
  function modes.express(point)
    autopilot.hold_speed(head_for(point, true) > TURNING_RAD and TURNING_MPS or by_skill(EXPRESS_MPS))
  end

  --- Joins close formation, behind and to the right of something that moves.
  ---@param point Vector
  ---@param velocity Vector
  function modes.mount(point, velocity)
    local ahead = vector.unit(velocity)
    local place = vector.add_scaled(point, ahead, -MOUNT_BEHIND_M)
    place = vector.add_scaled(place, vector.cross(ahead, vector.up(point)), MOUNT_BESIDE_M)
    local distance = vector.distance(place, flight.pos)
    if distance > MOUNT_WITHIN_M then
      return modes.express(
        vector.add_scaled(place, velocity, math.min(distance / MOUNT_CLOSING_MPS, MOUNT_LEAD_S))
      )
    end
    limits.bank = STEEP_BANK
    autopilot.follow(place, velocity)
  end

  ---@param point Vector
  ---@param mode? MoveMode "walk" if absent.
  ---@param velocity? Vector Of the point, for "mount".
  function pilot.move_to(point, mode, velocity)
    local move = modes[mode or "walk"] or error(('there is no movement mode "%s"'):format(mode), 2)
    pilot.target, limits.aoa, destination = nil, CRUISE_AOA, point
    move(point, velocity)
  end

  --- Flies low along a route of `sortie.path`, dropping its points as it passes them.
  ---@param route Vector[]
  ---@return boolean arrived
  function pilot.follow(route)
    local waypoint = next_waypoint(route, flight)
    if waypoint then
      -- The autopilot would take every valley wall for a hill ahead, so the map keeps the bot up instead.
      pilot.target, pilot.clearance, limits.bank, limits.aoa = nil, 0, STEEP_BANK, CRUISE_AOA
      autopilot.fly_to(waypoint)
      autopilot.hold_speed(ROUTE_MPS)
    end
    return not waypoint
  end

  --- A poor pilot's aim wanders round the target.
  ---@param picture Picture
  local function wobble(picture)
    local off_m = by_skill(WOBBLE) * picture.range
    picture.pos = vector.offset(
      picture.pos,
      off_m * math.sin(WOBBLE_RATE * bot.time),
      0,
      off_m * math.cos(WOBBLE_RATE * bot.time)
    )
  end

  --- Fights an aircraft, with whatever weapon bears.
  ---@param target Track
  function pilot.aim_at(target)
    local picture = bot.senses.focus(target)
    pilot.target, limits.bank = target, PURSUIT_BANK
    bot.weapons.try_missile(picture)
    if
      picture.in_view
      and picture.range - picture.closing < GUN_TRACK_M
      and picture.off_nose < GUN_TRACK_ANGLE
    then
      wobble(picture)
      attack.gun_track(picture)
      bot.weapons.free_gun(picture.range - THOUGHT_S * picture.closing)
    elseif flight.pressure < SLOW_PRESSURE_PA then
      attack.regain_speed(picture)
    elseif picture.range < DOGFIGHT_M then
      attack.dogfight(picture)
    else
      attack.intercept(picture)
    end
  end

  --- Turns across the path of the missile that is coming.
  function pilot.dodge()
    defence.dodge_missile(bot.senses.picture)
  end

  --- Drops every order, and flies straight and level.
  function pilot.clear()
    pilot.target, pilot.clearance, limits.aoa = nil, CLEARANCE_M, CRUISE_AOA
    autopilot.hold_turn(0)
    autopilot.hold_altitude(flight.altitude)
  end

  --- The autopilot knows only the ground below, so it is told to clear that by as much more as a hill ahead stands.
  function pilot.look_ahead()
    hill_m = 0
    if sortie and pilot.clearance > 0 then
      for _, seconds in ipairs(LOOK_AHEAD_S) do
        local ahead = vector.add_scaled(flight.pos, flight.vel, seconds)
        hill_m = math.max(hill_m, sortie.elevation(ahead) - flight.terrain)
      end
    end
  end

  --- This tick's flying and shooting.
  ---@return Controls
  function pilot.controls()
    if bot.thinking then
      limits.g, limits.clearance = by_skill(G_LIMIT), pilot.clearance + hill_m
      zooming = flight.climb > (zooming and ZOOM_OVER_SLOPE or ZOOM_SLOPE) * flight.speed
      if bot.senses.picture.collision then
        defence.avoid_collision(bot.senses.picture)
      elseif zooming and destination then
        local way = vector.unit(vector.level(vector.sub(destination, flight.pos), flight.pos))
        autopilot.fly_along(vector.add_scaled(way, vector.up(flight.pos), -ZOOM_OUT_SLOPE))
      end
      destination = nil
    end
    return bot.weapons.fire(autopilot.controls())
  end

  return pilot
end
