-- The tasks that keep a bot out of the ground, and clear of mines, bombs and rockets.

local autopilot = require("autopilot")
local bot = require("bot")
local vector = require("vector")

local flight, pilot = bot.flight, bot.pilot

--- More than any slider can give another task.
local ABOVE_ALL = 6000
local CLIMB_ON_S = 2

local WARNING_S, BERTH_M, SWERVE_S = 5, 130, 2
--- It climbs toward where it would be in so long, and swerves at this slope.
local AHEAD_S, SWERVE = 10, 0.4

local avoid_ground = bot.task({ name = "avoid ground" })

function avoid_ground:init()
  self.until_s = 0
end

function avoid_ground:weight()
  if flight.pulling_up then
    self.until_s = bot.time + CLIMB_ON_S
  end
  return bot.time < self.until_s and ABOVE_ALL or 0
end

function avoid_ground:steer()
  pilot.move_to(vector.add_scaled(flight.pos, flight.vel, AHEAD_S), "gain_height")
end

local detect_mine = bot.task({ name = "detect mine", base = 4500 })

function detect_mine:init()
  self.until_s = 0
end

--- Looks for the hazard that the bot will pass too close to soonest, and for the way to pass it wider.
function detect_mine:weight()
  local soonest = WARNING_S
  for _, hazard in ipairs(bot.senses.hazards()) do
    local line, closing = vector.sub(hazard.pos, flight.pos), vector.sub(flight.vel, hazard.vel)
    local seconds = vector.dot(line, closing) / (vector.dot(closing, closing) + 1)
    if seconds > 0 and seconds < soonest then
      local miss = vector.add_scaled(line, closing, -seconds)
      if vector.length(miss) < hazard.radius + BERTH_M then
        soonest = seconds
        if bot.time >= self.until_s then
          local right = vector.cross(flight.vel, vector.up(flight.pos))
          self.way = vector.add_scaled(flight.vel, right, vector.dot(miss, right) > 0 and -SWERVE or SWERVE)
        end
      end
    end
  end
  self.until_s = soonest < WARNING_S and bot.time + SWERVE_S or self.until_s
  return bot.time < self.until_s and self.base or 0
end

function detect_mine:steer()
  autopilot.fly_along(vector.level(self.way, flight.pos))
end

return { avoid_ground, detect_mine }
