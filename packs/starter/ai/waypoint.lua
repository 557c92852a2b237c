-- Flies a route, over and over. It is a coroutine: `ai_main` reads like a flight plan, and each
-- `coroutine.yield` hands over one tick's controls and waits for the next tick.
--
-- Try: add a point to the route. Put one inside a mountain, and watch the autopilot refuse to go there.

local autopilot = require("autopilot")
local dev = require("dev")
local vector = require("vector")

--- Metres east, north and up from where the aircraft starts.
local ROUTE = {
  { east = 0, north = 11000, up = 1000 },
  { east = -6000, north = 14000, up = 1200 },
  { east = -9000, north = 5000, up = 1200 },
  { east = -3000, north = -3000, up = 0 },
}
--- Turning this early rounds the corner instead of overshooting it.
local TURN_WITHIN_M = 1200

---@param points Vector[]
---@param next_number integer
local function draw_route(points, next_number)
  for number, point in ipairs(points) do
    dev.line(point, points[number % #points + 1], "grey")
    dev.label(point, tostring(number), number == next_number and "yellow" or "grey")
  end
end

---@param state State
function ai_main(state)
  local points = {}
  for number, leg in ipairs(ROUTE) do
    points[number] = vector.offset(state.pos, leg.east, leg.north, leg.up)
  end

  while true do
    for number, point in ipairs(points) do
      dev.mode("to point " .. number)
      repeat
        autopilot.update(state)
        autopilot.fly_to(point)
        autopilot.hold_speed(dev.param("route speed (m/s)", 180, 100, 260))
        draw_route(points, number)
        state = coroutine.yield(autopilot.controls())
      until vector.length(vector.level(vector.sub(point, state.pos), point)) < TURN_WITHIN_M
      print("passed point " .. number)
    end
  end
end
