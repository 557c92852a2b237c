-- Warp out: finds a line with nothing on it, turns to that, and lights the drive.

assert(sortie, "spacecraft fly only in Sortie")

local mind = require("mind")
local ships = require("ships")
local steer = require("steer")
local vector = require("vector")

--- The drive's run-up is a little shorter than this.
local RUN_M, MARGIN_M = 1100, 25
local LINED_UP_RAD = 0.04
--- It tries so many lines, on a spiral: each this much farther off the nose, and this much farther round.
local TRIES, OUT_RAD, ROUND_RAD = 24, 0.12, 2.4

---@param direction Vector
---@return boolean
local function is_clear(direction)
  local own = ships.own
  return not ships.nearest(function(other)
    local line = vector.sub(other.pos, own.pos)
    local along = vector.dot(line, direction)
    -- Small craft get out of a big ship's way.
    local matters = other.big or not own.big
    return matters
      and along > 0
      and along < RUN_M + other.length
      and vector.distance(line, vector.scale(direction, along)) < other.length / 2 + own.radius + MARGIN_M
  end)
end

--- The clear line that is nearest to the nose, tried in widening rings.
---@return Vector|nil
local function find_line()
  local nose = ships.own.nose
  local right = vector.unit(vector.cross(nose, { x = 0.3, y = 1, z = 0.2 }))
  local above = vector.cross(right, nose)
  for try = 0, TRIES do
    local off, round = OUT_RAD * try, ROUND_RAD * try
    local aside = vector.add_scaled(vector.scale(right, math.cos(round)), above, math.sin(round))
    local direction = vector.add_scaled(vector.scale(nose, math.cos(off)), aside, math.sin(off))
    if is_clear(direction) then
      return direction
    end
  end
end

---@type Mode
return {
  name = "warp_out",
  think = function(job)
    if job.locked then
      return
    end
    job.line = job.line and is_clear(job.line) and job.line or find_line()
    local line = job.line or ships.own.nose
    steer.fly_along(line, steer.top_speed)
    steer.show_path({ vector.add_scaled(ships.own.pos, line, RUN_M) })
    if not job.line or vector.angle(line, ships.own.nose) > LINED_UP_RAD then
      mind.step("line up", "the way ahead is not clear")
    elseif sortie.warp_out() then
      job.locked, job.close_to = true, true
      mind.step("run-up", "the way ahead is clear")
    else
      mind.step("stranded", "its engine is out")
    end
  end,
}
