-- Wanders over the border, and turns back when it is warned.
--
-- Try: take the turn out, and watch its stage rise with its time inside.

local autopilot = require("autopilot")
local dev = require("dev")

--- The game does not tell a script its own index. This is the second object of the mission.
local OWN_INDEX = 1
local WAY_OUT = math.rad(205)

world.on_trigger(function()
  return world.get_zone_stage(OWN_INDEX, "border") == "warned"
end, function()
  dev.mode("leave", "", "warned")
  autopilot.hold_heading(WAY_OUT)
end)

---@param state State
---@return Controls
function compute_control(state)
  autopilot.update(state)
  return autopilot.controls()
end
