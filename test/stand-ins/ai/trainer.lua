-- Circles where it started.
local fly = require("handling")
local home

function compute_control(state)
  home = home or state.pos
  return fly(state, home, math.max(guidance.altitude(home), 2000), 5, 0.6)
end
