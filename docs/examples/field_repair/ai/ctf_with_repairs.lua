-- Capture the flag, with one more task for every bot.

local game = require("game")

local ctf_with_repairs = game.wrap(require("game_ctf"), {
  respawn = function(bot, beneath)
    beneath(bot)
    bot.add(require("repair_wingman"))
  end,
})

compute_control = game.play(ctf_with_repairs)
