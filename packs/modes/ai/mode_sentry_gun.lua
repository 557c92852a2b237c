-- Sentry gun: stays put, turns to the nearest enemy in reach, and fires.

local gunnery = require("gunnery")
local mind = require("mind")
local ships = require("ships")
local steer = require("steer")
local targets = require("targets")

---@param ship Ship
local function in_reach(ship)
  return ship.range < 1.3 * gunnery.gun_range and targets.is_fair(ship)
end

---@type Mode
return {
  name = "sentry_gun",
  hit = function() end,
  check = function()
    return not steer.hovers and "an aircraft cannot stay put" or nil
  end,
  enter = function(job)
    job.spot = ships.own.pos
  end,
  think = function(job)
    job.target = job.target and in_reach(job.target) and job.target or ships.nearest(in_reach)
    if job.target then
      mind.step("fire", job.target.name .. " is in reach")
      gunnery.attack(job.target, 0)
    else
      mind.step("watch", "nothing is in reach")
      steer.hold(job.spot)
    end
  end,
}
