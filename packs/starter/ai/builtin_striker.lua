-- `builtin:striker`: attacks the nearest enemy on the ground that its own sensors show, pass after
-- pass. It spends its rockets and its bomb first, and then strafes.
--
-- Try: change the order of the passes, or the height they start from.

local autopilot = require("autopilot")
local ground_attack = require("ground_attack")
local tracks = require("tracks")

local SPEED_MPS = 220
local PATTERN_HEIGHT_M = 1000

--- The game does not tell a script what it carries, so these are the usual stations.
local passes = { { rockets = 3 }, { bomb = 4 }, { rockets = 5 } }

---@param state State
function ai_main(state)
  autopilot.update(state)
  tracks.update(state)
  autopilot.limits.bank = math.rad(70)
  autopilot.hold_speed(SPEED_MPS)

  while true do
    local target = ground_attack.find_target()
    local pass = table.remove(passes, 1) or {}
    ground_attack.line_up(target, PATTERN_HEIGHT_M)
    if pass.bomb then
      ground_attack.bomb(target, pass.bomb)
    else
      ground_attack.dive(target, pass.rockets)
    end
    ground_attack.next_tick()
  end
end
