-- Evade weapon: the mode's break, flown without giving up the chase.

local break_across = require("mode_evade_weapon").break_across

---@type Submode
return function(job)
  if break_across(job.step_since) then
    return "attack", "the shot has passed"
  end
end
