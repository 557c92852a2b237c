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
local CRUISE_AOA, CLIMB_MPS = 0.22, 70
--- The autopilot stops pulling at 80 degrees of bank in upright flight, so even a steep turn stays under that.
local PURSUIT_BANK, GENTLE_BANK, STEEP_BANK = math.rad(65), math.rad(74), math.rad(77)
--- Upright flight is slow to end a zoom, so past the first slope the bot pulls down until it is under the second.
local ZOOM_SLOPE, ZOOM_OVER_SLOPE = 0.55, 0.3
local ROUTE_MPS = 180
local ROOM_TO_SPARE, BREAK_BEYOND, BREAK_UNTIL = 1.25, 0.9, 0.35
local MOUNT_BEHIND_M, MOUNT_BESIDE_M, MOUNT_WITHIN_M = 70, 70, 1500
--- The wing has too little to work with under this dynamic pressure.
local SLOW_PRESSURE_PA = 4200
local GUN_TRACK_M, GUN_TRACK_ANGLE, DOGFIGHT_M = 1300, 0.5, 3500

--- What skill buys: each is { at skill 0, at skill 1 }.
local G_LIMIT, EXPRESS_MPS, WOBBLE = { 4, 7.3 }, { 240, 300 }, { 0.035, 0 }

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

  local function by_skill(range)
    return range[1] + (range[2] - range[1]) * bot.profile.skill
  end

  --- A point inside the tightest turn can be circled for ever and never reached, so the bot flies on
  --- until it has room to spare.
  local function needs_room(point, off, hard)
    local g = 0.8 * (hard and limits.g or math.tan(GENTLE_BANK))
    local diameter = 2 * flight.speed ^ 2 / (GRAVITY_MPS2 * g) * (making_room and ROOM_TO_SPARE or 1)
    local reach = diameter * math.sin(math.min(off, math.pi / 2))
    making_room = off > 0.5 and vector.distance(point, flight.pos) < reach
    return making_room
  end

  --- A level turn at the g limit, which is tighter than upright flight allows.
  local function break_toward(point, off)
    local up, ahead = vector.up(flight.pos), vector.unit(vector.level(flight.vel, flight.pos))
    local way = vector.add_scaled(ahead, vector.cross(ahead, up), off > 0 and 1 or -1)
    local rise = math.max(-0.15, math.min((guidance.altitude(point) - flight.altitude) / 1500, 0.15))
    autopilot.fly_along(vector.add_scaled(way, up, rise))
  end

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
      break_toward(point, math.abs(off) > 2.7 and math.abs(flight.bank) > 0.3 and flight.bank or off)
    else
      autopilot.fly_to(point)
    end
    return math.abs(off)
  end

  ---@type table<MoveMode, fun(point: Vector, velocity: Vector)>
  local modes = {}

  --- An aircraft cannot stand still, so it circles.
  function modes.stop(point)
    local far = vector.distance(point, flight.pos) > 3 * STOP_RADIUS_M
    limits.bank = GENTLE_BANK
    autopilot.orbit(point, STOP_RADIUS_M)
    autopilot.hold_altitude(guidance.altitude(point))
    autopilot.hold_speed(far and by_skill(EXPRESS_MPS) or STOP_MPS)
  end

  function modes.walk(point)
    head_for(point, false)
    autopilot.hold_speed(WALK_MPS)
  end

  function modes.gain_height(point)
    limits.bank = GENTLE_BANK / 2
    autopilot.steer_to(point)
    autopilot.hold_climb(CLIMB_MPS)
    autopilot.hold_throttle(1, true)
  end

  function modes.express(point)
    autopilot.hold_speed(head_for(point, true) > 0.8 and TURNING_MPS or by_skill(EXPRESS_MPS))
  end

  --- Joins close formation, behind and to the right of something that moves.
  function modes.mount(point, velocity)
    local ahead = vector.unit(velocity)
    local place = vector.add_scaled(point, ahead, -MOUNT_BEHIND_M)
    place = vector.add_scaled(place, vector.cross(ahead, vector.up(point)), MOUNT_BESIDE_M)
    local distance = vector.distance(place, flight.pos)
    if distance > MOUNT_WITHIN_M then
      return modes.express(vector.add_scaled(place, velocity, math.min(distance / 600, 8)))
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
    picture.pos =
      vector.offset(picture.pos, off_m * math.sin(1.3 * bot.time), 0, off_m * math.cos(1.3 * bot.time))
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
      bot.weapons.free_gun(picture.range - 0.1 * picture.closing)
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
        autopilot.fly_along(vector.add_scaled(way, vector.up(flight.pos), -0.3))
      end
      destination = nil
    end
    return bot.weapons.fire(autopilot.controls())
  end

  return pilot
end
