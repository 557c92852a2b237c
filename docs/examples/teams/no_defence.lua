-- A team for `ctf` that never defends:
--
--   sortie compare ctf docs/examples/teams/no_defence.lua --mission ctf

local game = require("game")

compute_control = game.play(game.wrap(require("game_ctf"), {
  respawn = function(bot, beneath)
    beneath(bot)
    bot.tasks:set_bases({
      ["defend flag"] = 0,
      ["return flag"] = 0,
      ["kill flag carrier"] = 0,
      ["defend generator"] = 0,
    })
  end,
}))
