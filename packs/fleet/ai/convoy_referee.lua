-- A sentry that also judges the convoy: a success if most of the wing `convoy` leaves alive.
-- sortie: allow-file ground-truth

assert(sortie, "spacecraft fly only in Sortie")

local frame = require("frame")

local freighters, count = {}, 0
for _, name in ipairs(sortie.mission().data.wings.convoy) do
  freighters[name], count = true, count + 1
end
local through, lost = 0, 0

---@param state State
---@param tick integer
---@return Controls
function compute_control(state, tick)
  for _, death in ipairs(tick % 60 == 0 and sortie.deaths() or {}) do
    if freighters[death.name] then
      through = through + (death.cause == "departed" and 1 or 0)
      lost = lost + (death.cause == "departed" and 0 or 1)
      if through + lost == count then
        sortie.say(("%d of %d freighters got through."):format(through, count))
        local finish = through > lost and world.mission_success or world.mission_failure
        finish()
      end
    end
  end
  frame.sense(state)
  return frame.act()
end
