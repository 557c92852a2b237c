-- What the three attacking submodes of chase share: closing on the target, and shooting.

local gunnery = require("gunnery")
local mind = require("mind")
local steer = require("steer")
local vector = require("vector")

--- It tries to sit at this share of the gun's range, and closes on that at this rate, in 1/s.
local SADDLE_SHARE, SADDLE_GAIN = 0.35, 0.25
--- The most that it leads by, in radians, so that a missile can still be given the target.
local MOST_LEAD = 0.12
--- A target is lost once it has been unseen for this share of a half turn, and for a second at least.
local LOST_SHARE = 0.4
--- Beyond this aspect, or this far off the nose, it keeps its speed up for the turn.
local TURNING_ASPECT_RAD, TURNING_RAD = 1, 0.7
--- It leads beyond this share of gun range, and never slows below this share of its cruise.
local LEAD_BEYOND_SHARE, SLOWEST_SHARE = 1.3, 0.4

---@type Submode
return function(job, bearing)
  local target = job.target
  if mind.time - target.seen_at > math.max(1, LOST_SHARE * steer.half_turn_s) then
    return "stealth_find", target.name .. " is out of sight"
  end
  local receding = vector.dot(bearing.vel, bearing.line) / bearing.range
  local speed = receding + SADDLE_GAIN * (bearing.range - SADDLE_SHARE * gunnery.gun_range)
  if bearing.aspect > TURNING_ASPECT_RAD or bearing.off_nose > TURNING_RAD then
    speed = math.max(speed, steer.hovers and steer.cruise_speed or steer.DASH)
  end
  -- Rounds arrive at once, so lead is only for cutting the corner until the gun is in reach.
  local lead_s = MOST_LEAD * bearing.range / (vector.length(bearing.vel) + 1)
  local lead = bearing.range > LEAD_BEYOND_SHARE * gunnery.gun_range
    and vector.add_scaled(bearing.pos, bearing.vel, lead_s)
  gunnery.attack(target, math.max(speed, SLOWEST_SHARE * steer.cruise_speed), lead or nil)
end
