-- Defend and Destroy. The referee runs this script, and so does every bot that it spawns.
-- The rules and the bots' tasks are in game_defend_destroy.lua.
--
-- Try: select a bot and watch its bars, or open the boards for the score. Click a change in the
-- timeline's task strip to learn why it happened. Every base weight is a slider under Params.

local game = require("game")

compute_control = game.play(require("game_defend_destroy"))
