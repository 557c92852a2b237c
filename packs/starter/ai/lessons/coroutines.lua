-- Climb to 1,800 m, turn south, and then descend to 1,200 m.

local autopilot = require("autopilot")
local dev = require("dev")

local flight = autopilot.flight

---@param is_done fun(): boolean
local function fly_until(is_done)
  while not is_done() do
    autopilot.update(coroutine.yield(autopilot.controls()))
  end
end

---@param state State
function ai_main(state)
  autopilot.update(state)

  dev.mode("climb")
  autopilot.hold_altitude(1800)
  fly_until(function()
    return flight.altitude > 1790
  end)
end
