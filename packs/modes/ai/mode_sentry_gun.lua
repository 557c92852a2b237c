-- Sentry gun: stays put, turns to the nearest or the most lethal enemy in reach, and fires.

local gunnery = require("gunnery")
local mind = require("mind")
local ships = require("ships")
local steer = require("steer")
local targets = require("targets")

--- It starts to turn to an enemy at this share of its gun's range.
local REACH_SHARE = 1.3

---@param ship Ship
---@return number|false range False for one that is out of reach.
local function in_reach(ship)
  return ship.range < REACH_SHARE * gunnery.gun_range and targets.is_fair(ship) and ship.range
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
    job.target = job.target and in_reach(job.target) and job.target or targets.choose(in_reach)
    if job.target then
      mind.step("fire", job.target.name .. " is in reach")
      gunnery.attack(job.target, 0)
    else
      mind.step("watch", "nothing is in reach")
      steer.hold(job.spot)
    end
  end,
}
