-- Fly to ship: flies to within `distance` metres of a ship's hull, and reports. A wing goes in formation.

local wing = require("wing")
local mind = require("mind")
local ships = require("ships")
local steer = require("steer")
local vector = require("vector")

--- It has arrived within two turn radii and this much. It leaves formation within four and this much.
local ARRIVED_M, BREAK_UP_M = 100, 300
--- It leads the ship by this share of the time to reach it, up to so long.
local LEAD_SHARE, MOST_LEAD_S = 0.5, 10

---@type Mode
return {
  name = "fly_to_ship",
  needs_target = true,
  think = function(job)
    local ship = job.target
    local pos, vel = ships.locate(ship)
    local clearance = ships.clearance(ship, pos, ships.own.pos)
    if clearance < (tonumber(job.distance) or 2 * steer.turn_radius + ARRIVED_M) then
      -- An order by radio gets its own answer.
      if not job.wording then
        mind.say(("I have reached %s."):format(ship.name))
      end
      return mind.done("it has reached " .. ship.name)
    end
    local leader = wing.leader()
    if leader and leader ~= ship and clearance > 4 * steer.turn_radius + BREAK_UP_M and wing.keep_slot() then
      return mind.step("formation", "following " .. leader.name)
    end
    mind.step(nil, "on its own from here")
    local meeting =
      vector.add_scaled(pos, vel, math.min(LEAD_SHARE * clearance / steer.top_speed, MOST_LEAD_S))
    steer.fly_to(meeting, wing.speed(steer.top_speed))
    steer.show_path({ meeting })
  end,
}
