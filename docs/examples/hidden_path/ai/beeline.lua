-- Flies straight to the rendezvous, as low as the ridge between allows, and circles there.

assert(sortie, "Reading the mission and the map needs Sortie.")

local bot = require("bot")
local vector = require("vector")

local HEIGHT_M, STEEPEST_CLIMB, STEP_M, ARRIVED_M = 150, 0.22, 300, 750

local beeline = bot.task({ name = "beeline", base = 3500 })

function beeline:assume()
  for _, object in ipairs(sortie.mission().objects) do
    self.goal = object.id == "rendezvous" and object.pos or self.goal
  end
end

--- The lowest altitude from which all the ground ahead can still be climbed over.
function beeline:steer()
  local pos = bot.flight.pos
  local line = vector.level(vector.sub(self.goal, pos), pos)
  local way, altitude = vector.unit(line), 0
  for ahead_m = 0, vector.length(line), STEP_M do
    local ground_m = sortie.elevation(vector.add_scaled(pos, way, ahead_m))
    altitude = math.max(altitude, ground_m + HEIGHT_M - STEEPEST_CLIMB * math.max(ahead_m - 1500, 0))
  end
  if not self.arrived and vector.length(line) < ARRIVED_M then
    self.arrived = true
    print("arrived")
  end
  bot.pilot.move_to(vector.at_altitude(self.goal, altitude), self.arrived and "stop" or "walk")
end

bot.add(beeline)

compute_control = bot.fly
