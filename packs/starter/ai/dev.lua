-- Showing and tuning that is safe to ship. In Sortie these are the functions of the `sortie` table.
-- In the game, and in strict mode, they do nothing and `param` gives its default.
--
--   local dev = require("dev")
--   dev.plot("height", flight.height)
--   local speed = dev.param("speed", 200, 120, 300)

local function nothing() end

local dev = {
  --- False in the game. Test it to skip work that is done only for show.
  enabled = false,
  ---@type fun(name: string, value: number)
  plot = nothing,
  ---@type fun(from: Vector, to: Vector, colour?: string)
  line = nothing,
  ---@type fun(pos: Vector, colour?: string)
  point = nothing,
  ---@type fun(pos: Vector, text: string, colour?: string)
  label = nothing,
  ---@type fun(tasks: TaskWeight[]|table<string, number>, active?: string)
  weights = nothing,
  ---@type fun(name: string, submode?: string, reason?: string)
  mode = nothing,
  ---@type fun(title: string, rows?: (string|number)[][])
  board = nothing,
  ---@type fun(name: string, default: number, min: number, max: number): number
  param = function(_, default)
    return default
  end,
}

if sortie then
  dev.enabled = true
  dev.plot, dev.line, dev.point, dev.label = sortie.plot, sortie.line, sortie.point, sortie.label
  dev.weights, dev.mode, dev.board, dev.param = sortie.weights, sortie.mode, sortie.board, sortie.param
end

return dev
