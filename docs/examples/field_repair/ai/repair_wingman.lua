-- A task: join a damaged teammate, and mend it in the air.

local bot = require("bot")
local vector = require("vector")

local HURT_BELOW, WITHIN_M = 0.9, 4000

local task = { name = "repair wingman", base = 4300 }

function task:init()
  self.patient = nil
end

function task:weight()
  -- A repair that has begun goes on until it is done.
  local worst, limit = nil, bot.is_doing(self) and 1 or HURT_BELOW
  for _, mate in pairs(bot.team.mates) do
    local near = vector.distance(mate.pos, bot.flight.pos) < WITHIN_M
    if near and mate.health < (worst and worst.health or limit) then
      worst = mate
    end
  end
  self.patient = worst
  if not worst then
    return 0
  end
  return self.base, { damage = 250 * (1 - worst.health) // 1 }
end

function task:assume()
  bot.team.say("repair", self.patient.name)
end

function task:monitor()
  local pos, vel = bot.team.locate(self.patient.idx)
  if bot.thinking and pos then
    bot.pilot.move_to(pos, "mount", vel)
    bot.team.repair(self.patient.name)
  end
  return bot.pilot.controls()
end

function task:retire()
  bot.pilot.clear()
end

return task
