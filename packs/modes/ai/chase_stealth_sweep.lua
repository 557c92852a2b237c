-- Stealth sweep: flies the corners of a box round the place where the target was lost, and then of a
-- wider one. After that it gives up.

local mind = require("mind")
local ships = require("ships")
local steer = require("steer")
local vector = require("vector")

--- Half the side of the first box, in seconds of flight.
local BOX_S, BOXES = 7, 2
local CORNERS = { { 1, 1 }, { 1, -1 }, { -1, -1 }, { -1, 1 } }
--- Corners lie this far above and below by turns, and are passed within so many turn radii.
local STAGGER_M, PASSED_RADII = 100, 1.5

---@param centre Vector
---@return Vector[]
local function plan(centre)
  local points = {}
  for box = 1, BOXES do
    local half = box * math.max(BOX_S * steer.cruise_speed, 2 * steer.turn_radius)
    for i, corner in ipairs(CORNERS) do
      points[#points + 1] =
        vector.offset(centre, corner[1] * half, corner[2] * half, i % 2 == 0 and STAGGER_M or -STAGGER_M)
    end
  end
  return points
end

---@type Submode
return function(job, bearing)
  if job.target.in_view then
    return "attack", "the sweep found " .. job.target.name
  elseif bearing.first then
    job.corners = plan(bearing.pos)
  elseif
    vector.length(vector.level(vector.sub(job.corners[1], ships.own.pos), bearing.pos))
    < PASSED_RADII * steer.turn_radius
  then
    table.remove(job.corners, 1)
  end
  if #job.corners == 0 then
    local give_up = job.free and mind.drop or mind.fail
    return give_up(job.target.name .. " is lost")
  end
  steer.fly_to(job.corners[1], steer.top_speed)
  steer.show_path(job.corners)
end
