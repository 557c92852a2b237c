-- Flies to the rendezvous through the valleys, out of the SAM site's sight wherever the ground allows.
--
-- Try: move the site in the mission, or raise "route height (m)", and watch the route change.

assert(sortie, "The navigation graph needs Sortie.")

local bot = require("bot")

local height_m = sortie.param("route height (m)", 150, 100, 1500)

local sneak = bot.task({ name = "sneak", base = 3500 })

function sneak:assume(state)
  local places = {}
  for _, object in ipairs(sortie.mission().objects) do
    places[object.id] = object.pos
  end
  self.route = assert(sortie.path(state.pos, places.rendezvous, height_m, { { pos = places.sam } }))
end

function sneak:steer()
  if bot.pilot.follow(self.route) then
    world.mission_success()
  end
end

local handle = bot.add(sneak)
bot.add_all(require("task_safety"))

function compute_control(state)
  for place = 2, #(handle.route or {}) do
    sortie.line(handle.route[place - 1], handle.route[place], "green")
  end
  return bot.fly(state)
end
