-- Stay near: keeps within `distance` metres of a ship's hull.

local mind = require("mind")
local ships = require("ships")
local steer = require("steer")
local vector = require("vector")

---@type Mode
return {
  name = "stay_near",
  needs_target = true,
  think = function(job)
    local ship = job.target
    local pos, vel = ships.locate(ship)
    local distance = tonumber(job.distance) or 3 * steer.turn_radius
    local clearance, outward = ships.clearance(ship, pos, ships.own.pos)
    if clearance > distance * (job.step == "near" and 1 or 0.8) then
      mind.step("close_in", "too far from " .. ship.name)
      job.offset = nil
      return steer.fly_to(
        vector.add_scaled(pos, vel, 2),
        clearance > 2 * distance and steer.DASH or steer.top_speed
      )
    end
    mind.step("near", "close enough")
    if steer.hovers or vector.length(vel) > 0.6 * steer.cruise_speed then
      job.offset = job.offset
        or vector.add_scaled(vector.sub(ships.own.pos, pos), outward, 0.5 * distance - clearance)
      steer.follow(vector.add(pos, job.offset), vel)
    else
      steer.orbit(vector.at_altitude(pos, guidance.altitude(ships.own.pos)), 0.5 * distance)
    end
  end,
}
