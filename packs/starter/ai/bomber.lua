-- A bomber: holds its course until its radar shows something on the ground, and drops a stick of
-- bombs across it. The tail gunner is a seat of the aircraft, and needs nothing from this script.
--
-- Try: bomb from higher up, or drop all eight bombs in one stick.

local autopilot = require("autopilot")
local ground_attack = require("ground_attack")
local tracks = require("tracks")

local BOMB_STATION = 0
local STICKS, BOMBS_IN_A_STICK = 2, 3
local BOMBING_HEIGHT_M = 2200
local RUN_IN_M = 11000

---@param state State
function ai_main(state)
  autopilot.update(state)
  tracks.update(state)

  local sticks = STICKS
  while sticks > 0 do
    local target = ground_attack.find_target()
    ground_attack.line_up(target, BOMBING_HEIGHT_M, RUN_IN_M)
    if ground_attack.bomb(target, BOMB_STATION, BOMBS_IN_A_STICK) then
      sticks = sticks - 1
    end
    ground_attack.next_tick()
  end

  while true do
    ground_attack.next_tick()
  end
end
