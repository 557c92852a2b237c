-- Super attack: presses the attack for a while, whatever is shooting at it.

local pursue = require("pursuit")
local steer = require("steer")

---@type Submode
return function(job, bearing)
  if bearing.elapsed > 3 + steer.half_turn_s / 2 then
    return "attack", "time to look round again"
  end
  return pursue(job, bearing)
end
