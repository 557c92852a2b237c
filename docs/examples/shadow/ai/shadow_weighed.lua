-- The same mode as the body of a weighted task. It outweighs the patrol while an intruder is near.

local frame = require("frame")
local mind = require("mind")
local ships = require("ships")
local tasks = require("scheduler").new()

mind.define(require("mode_shadow"))

local function is_intruder(ship)
  return ship.hostile and ship.in_view and ship.range < 5000
end

tasks:add(frame.as_task({ mode = "still" }, { name = "patrol", base = 3000 }))
tasks:add(frame.as_task({ mode = "shadow", target = is_intruder, distance = 1200 }, {
  name = "shadow",
  weight = function()
    return ships.nearest(is_intruder) and 4000 or 0
  end,
}))

function compute_control(state)
  frame.sense(state)
  return tasks:update(state) or {}
end
