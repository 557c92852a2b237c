-- Flies a square, over and over. Each `coroutine.yield` hands over one tick's controls.
--
-- Try: climb on one leg and descend on the next. Make it a triangle.

local autopilot = require("autopilot")

local ALTITUDE_M = 3500
local SPEED_MPS = 200
local LEG_TICKS = 40 * 60

---@param state State
function ai_main(state)
  local bearing = 0
  while true do
    for _ = 1, LEG_TICKS do
      autopilot.update(state)
      autopilot.hold_heading(bearing)
      autopilot.hold_altitude(ALTITUDE_M)
      autopilot.hold_speed(SPEED_MPS)
      state = coroutine.yield(autopilot.controls())
    end
    bearing = (bearing + math.pi / 2) % (2 * math.pi)
  end
end
