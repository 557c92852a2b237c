-- Big ship: closes on another, then circles it or runs beside it at `separation` metres, while its
-- turrets fight. `style` may insist on "circle" or "parallel".

local targets = require("targets")
local mind = require("mind")
local ships = require("ships")
local steer = require("steer")
local vector = require("vector")

local USUAL_SEPARATION_M = 1000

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
    local abreast = vector.length(vel) > 0.3 * steer.top_speed
      and (job.style == "parallel" or vector.angle(vel, own.nose) < (job.step == "parallel" and 1.2 or 0.6))
    if other.range > separation * (job.step == "approach" and 1.4 or 1.8) then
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
