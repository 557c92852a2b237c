-- Flies north whatever it is told, and bombs the depot at Haven if it gets that far.
--
-- Try: turn it round at the "intercept" stage, as `border_stray` turns at "warned".

local autopilot = require("autopilot")
local dev = require("dev")
local ground_attack = require("ground_attack")
local tracks = require("tracks")

local BOMB_STATION, BOMBS = 0, 4
local BOMBING_HEIGHT_M, RUN_IN_M = 2200, 11000

---@param state State
function ai_main(state)
  autopilot.update(state)
  tracks.update(state)
  dev.mode("press on")
  autopilot.hold_heading(0)
  while not tracks.nearest(tracks.is_enemy_on_surface) do
    ground_attack.next_tick()
  end
  while true do
    local target = ground_attack.find_target()
    ground_attack.line_up(target, BOMBING_HEIGHT_M, RUN_IN_M)
    ground_attack.bomb(target, BOMB_STATION, BOMBS)
    ground_attack.next_tick()
  end
end
