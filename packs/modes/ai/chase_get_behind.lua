-- Get behind: gives up a crossing shot for a place in the target's rear quarter.

local steer = require("steer")
local work_round = require("mode_get_behind").work_round

--- Aspects: it is behind within the first, and gives up beyond the second.
local ASTERN_RAD, HEAD_ON_RAD = 0.6, 2.4
--- It also gives up after a half turn and this long.
local PATIENCE_S = 2

---@type Submode
return function(job, bearing)
  if work_round(job.target) or bearing.aspect < ASTERN_RAD then
    return "attack", "it is behind " .. job.target.name
  elseif bearing.aspect > HEAD_ON_RAD or bearing.elapsed > PATIENCE_S + steer.half_turn_s then
    return "attack", job.target.name .. " will not be got behind"
  end
end
