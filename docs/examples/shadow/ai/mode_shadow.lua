-- Shadow: closes on a ship, then trails it at `distance` metres, and gives up if it is lost.

local mind = require("mind")
local ships = require("ships")
local steer = require("steer")
local vector = require("vector")

---@type Mode
return {
  name = "shadow",
  needs_target = true,
  think = function(job)
    if mind.time - job.since > 20 and mind.time - job.target.seen_at > 20 then
      return mind.fail(job.target.name .. " is lost")
    end
    local pos, vel = ships.locate(job.target)
    local place = vector.add_scaled(pos, vector.unit(vel), -(job.distance or 800))
    if vector.distance(ships.own.pos, place) > steer.turn_radius then
      mind.step("close_in", "out of place")
    else
      mind.step("trail", "in place")
    end
    steer.follow(place, vel)
    steer.show_path({ place })
  end,
}
