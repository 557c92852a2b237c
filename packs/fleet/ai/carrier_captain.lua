-- Flies the carrier as any pilot would, and counts its wing home. When none is left outside the
-- mission ends: in success, if any came back.

assert(sortie, "spacecraft fly only in Sortie")

local frame = require("frame")

local WING = "alpha"

local outside, left, home = {}, 0, 0
for _, name in ipairs(sortie.mission().data.wings[WING]) do
  outside[name], left = true, left + 1
end

local function count_them_in()
  -- sortie: allow ground-truth
  for _, death in ipairs(sortie.deaths()) do
    if outside[death.name] then
      left = left - 1
      if death.cause == "departed" then
        home = home + 1
        sortie.say(death.name .. " is aboard.")
      end
      if left == 0 then
        (home > 0 and world.mission_success or world.mission_failure)()
      end
    end
  end
end

---@param state State
---@return Controls
function compute_control(state)
  count_them_in()
  frame.sense(state)
  return frame.act()
end
