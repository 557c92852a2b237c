-- Get behind: gives up a crossing shot for a place in the target's rear quarter.

local steer = require("steer")
local work_round = require("mode_get_behind").work_round

---@type Submode
return function(job, bearing)
  if work_round(job.target) or bearing.aspect < 0.6 then
    return "attack", "it is behind " .. job.target.name
  elseif bearing.aspect > 2.4 or bearing.elapsed > 2 + steer.half_turn_s then
    return "attack", job.target.name .. " will not be got behind"
  end
end
