-- A bot's attack runs on something on the ground. Call one on each thought: it works out from the
-- geometry whether to open the range, turn in or shoot, so a run survives an interruption.

local autopilot = require("autopilot")
local vector = require("vector")

local RUN_MPS = 220
--- A dive starts between two ranges, with the target within `LINED_UP` radians of the nose.
local DIVE_HEIGHT_M, DIVE_FROM_M, DIVE_TO_M, DIVE_CLEARANCE_M, LINED_UP = 1000, 3200, 1700, 110, 0.35
--- Rockets go between two ranges, with the flight path within `ROCKET_AIM` radians of the aim.
local ROCKETS_FROM_M, ROCKETS_TO_M, ROCKET_AIM, ROCKETS_A_PASS = 1700, 900, 0.012, 8
local BREAK_OFF_M = 450
local BOMB_HEIGHT_M, BOMB_RUN_M, BOMB_TO_M, BOMB_MISS_M = 600, 4200, 2300, 45
--- A run that has not been flown for this long starts again.
local STALE_S = 0.5
--- A rocket falls by the first for each metre, and by the second for each metre squared.
local DROP, DROP_PER_M = 0.008, 9e-6
--- A bomb goes once its point of impact is this near to crossing the target.
local RELEASE_M = 15

---@param bot Bot
return function(bot)
  local flight, pilot, weapons = bot.flight, bot.pilot, bot.weapons
  local strike = {}

  ---@type "turn in"|"extend"|"dive"
  local phase, rippled, last_s = "turn in", 0, 0

  ---@param target Vector
  ---@return number range Over the ground.
  ---@return number off Radians from the nose.
  local function bearing_of(target)
    if bot.time - last_s > STALE_S then
      phase = "turn in"
    end
    last_s = bot.time
    local line = vector.level(vector.sub(target, flight.pos), target)
    return vector.length(line), math.abs(guidance.heading_error(flight.quat, flight.pos, target))
  end

  --- Heads for the target, or away from it for as long as it is too near to line up on.
  ---@param target Vector
  ---@param height_m number
  ---@param too_near boolean
  ---@param far_enough boolean
  local function set_up(target, height_m, too_near, far_enough)
    phase = too_near and "extend" or far_enough and "turn in" or phase
    local above = vector.add_scaled(target, vector.up(target), height_m)
    pilot.move_to(above, "express")
    if phase == "extend" then
      autopilot.hold_turn(0)
    end
  end

  --- How far a typical rocket falls below its line.
  ---@param range_m number
  ---@return number metres
  local function rocket_drop(range_m)
    return DROP * range_m + DROP_PER_M * range_m * range_m
  end

  ---@param target Vector
  ---@return boolean over
  local function dive(target)
    local line = vector.sub(target, flight.pos)
    local range, rockets = vector.length(line), rippled < ROCKETS_A_PASS and weapons.find("rocket")
    pilot.clearance = DIVE_CLEARANCE_M
    autopilot.hold_speed(RUN_MPS)
    if rockets and range > ROCKETS_TO_M then
      -- Rockets leave along the flight path, and rounds along the nose.
      local aim = vector.add_scaled(line, vector.up(target), rocket_drop(range))
      autopilot.fly_along(aim)
      if
        range < ROCKETS_FROM_M
        and vector.angle(aim, flight.vel) < ROCKET_AIM
        and weapons.release(rockets)
      then
        rippled = rippled + 1
      end
    else
      autopilot.aim_at(target)
      weapons.free_gun(range)
    end
    return range < BREAK_OFF_M or rippled >= ROCKETS_A_PASS or flight.margin < DIVE_CLEARANCE_M / 2
  end

  --- Dives on a point with rockets, or with the gun once they are gone.
  ---@param target Vector
  ---@return boolean over True as a pass ends.
  function strike.dive(target)
    local range, off = bearing_of(target)
    if phase == "turn in" and off < LINED_UP and range < DIVE_FROM_M and range > DIVE_TO_M then
      phase, rippled = "dive", 0
    end
    if phase ~= "dive" then
      set_up(target, DIVE_HEIGHT_M, range < DIVE_TO_M, range > DIVE_FROM_M)
    elseif dive(target) then
      phase = "extend"
      pilot.clear()
      return true
    end
    return false
  end

  --- Flies level over a point, and releases as a bomb's point of impact crosses it.
  ---@param target Vector
  ---@return boolean over True as the bomb goes.
  function strike.bomb(target)
    local range, off = bearing_of(target)
    local on_the_run = phase ~= "extend" and off < LINED_UP and range < BOMB_RUN_M + BOMB_TO_M
    local impact = on_the_run and guidance.ccip(flight, guidance.altitude(target))
    if not impact then
      set_up(target, BOMB_HEIGHT_M, range < BOMB_TO_M, range > BOMB_RUN_M)
      return false
    end
    local ahead = vector.unit(vector.level(flight.vel, flight.pos))
    local right, miss = vector.cross(ahead, vector.up(flight.pos)), vector.sub(target, impact)
    local to_go, bomb = vector.dot(miss, ahead), weapons.find("bomb")
    -- The wind carries a bomb sideways, so steer upwind by as much.
    local upwind = vector.add_scaled(target, right, -vector.dot(vector.sub(impact, flight.pos), right))
    set_up(upwind, BOMB_HEIGHT_M, to_go < -BOMB_MISS_M, false)
    autopilot.hold_speed(RUN_MPS)
    return bomb ~= nil and to_go < RELEASE_M and vector.length(miss) < BOMB_MISS_M and weapons.release(bomb)
  end

  return strike
end
