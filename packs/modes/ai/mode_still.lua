-- Still: holds its position and faces `target`, or the point `facing`. An aircraft circles tightly.
-- As the default of an armed craft, it also goes for any enemy that comes near.

local gunnery = require("gunnery")
local mind = require("mind")
local place = require("place")
local ships = require("ships")
local steer = require("steer")
local targets = require("targets")
local vector = require("vector")

--- An enemy this many seconds' flight away is near.
local NEAR_S = 50

---@param ship Ship
---@return boolean
local function is_near(ship)
  return ship.range < NEAR_S * steer.cruise_speed
end

---@type Mode
return {
  name = "still",
  enter = function(job)
    -- Where it will have come to rest.
    job.spot = vector.add_scaled(ships.own.pos, ships.own.vel, ships.own.craft.response or 0)
    job.facing = place(job.facing)
  end,
  think = function(job)
    local on_watch = not job.order and ships.own.armed and not ships.own.big and gunnery.has()
    local enemy = on_watch and targets.best(is_near)
    if enemy then
      return mind.switch("chase", { target = enemy, free = true }, enemy.name .. " came near")
    end
    steer.hold(job.spot, job.target and ships.locate(job.target) or job.facing)
  end,
}
