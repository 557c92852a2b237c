-- Big ship: closes on another, then circles it or runs beside it at `separation` metres, while its
-- turrets fight. `style` may insist on "circle" or "parallel".

local targets = require("targets")
local mind = require("mind")
local ships = require("ships")
local steer = require("steer")
local vector = require("vector")

local USUAL_SEPARATION_M = 1000
--- Another ship is under way at this share of its own top speed.
local UNDER_WAY_SHARE = 0.3
--- It runs parallel to a course within the second angle of its own, and stays so out to the first.
local STILL_ALIKE_RAD, ALIKE_RAD = 1.2, 0.6
--- As shares of the separation: an approach ends at the first, and begins again at the second.
local NEAR_SHARE, FAR_SHARE = 1.4, 1.8

---@return Ship|nil
local function nearest_big_enemy()
  return ships.nearest(function(ship)
    return ship.big and targets.is_fair(ship)
  end)
end

---@type Mode
return {
  name = "big_ship",
  think = function(job)
    local own = ships.own
    if not job.target or job.target.gone or job.target.dying then
      job.target = nearest_big_enemy()
    end
    local other = job.target
    if not other then
      job.spot = job.step == "wait" and job.spot
        or vector.add_scaled(own.pos, own.vel, own.craft.response or 0)
      mind.step("wait", "no big ship to fight")
      return steer.hold(job.spot)
    end

    local pos, vel = ships.locate(other)
    local separation = tonumber(job.separation) or USUAL_SEPARATION_M
    local abreast = vector.length(vel) > UNDER_WAY_SHARE * steer.top_speed
      and (
        job.style == "parallel"
        or vector.angle(vel, own.nose) < (job.step == "parallel" and STILL_ALIKE_RAD or ALIKE_RAD)
      )
    if other.range > separation * (job.step == "approach" and NEAR_SHARE or FAR_SHARE) then
      mind.step("approach", other.name .. " is far off")
      steer.fly_to(pos, steer.top_speed)
    elseif abreast and job.style ~= "circle" then
      mind.step("parallel", other.name .. " is under way")
      local beam = vector.unit(vector.cross(vel, vector.up(pos)))
      local side = vector.dot(vector.sub(own.pos, pos), beam) < 0 and -1 or 1
      steer.follow(vector.add_scaled(pos, beam, side * separation), vel)
    else
      mind.step("circle", other.name .. " is in reach")
      steer.orbit(pos, separation)
    end
  end,
}
