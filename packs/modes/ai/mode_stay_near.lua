-- Stay near: keeps within `distance` metres of a ship's hull.

local mind = require("mind")
local ships = require("ships")
local steer = require("steer")
local vector = require("vector")

--- The usual distance, in turn radii.
local USUAL_RADII = 3
--- As shares of the distance: it closes in to the first, and settles at the second.
local NEAR_SHARE, SETTLE_SHARE = 0.8, 0.5
--- Closing in, it leads the ship by so long.
local LEAD_S = 2
--- An aircraft keeps station on a ship that makes this share of its cruise, and circles a slower one.
local STATION_SHARE = 0.6

---@type Mode
return {
  name = "stay_near",
  needs_target = true,
  think = function(job)
    local ship = job.target
    local pos, vel = ships.locate(ship)
    local distance = tonumber(job.distance) or USUAL_RADII * steer.turn_radius
    local clearance, outward = ships.clearance(ship, pos, ships.own.pos)
    if clearance > distance * (job.step == "near" and 1 or NEAR_SHARE) then
      mind.step("close_in", "too far from " .. ship.name)
      job.offset = nil
      return steer.fly_to(
        vector.add_scaled(pos, vel, LEAD_S),
        clearance > 2 * distance and steer.DASH or steer.top_speed
      )
    end
    mind.step("near", "close enough")
    if steer.hovers or vector.length(vel) > STATION_SHARE * steer.cruise_speed then
      job.offset = job.offset
        or vector.add_scaled(vector.sub(ships.own.pos, pos), outward, SETTLE_SHARE * distance - clearance)
      steer.follow(vector.add(pos, job.offset), vel)
    else
      steer.orbit(vector.at_altitude(pos, guidance.altitude(ships.own.pos)), SETTLE_SHARE * distance)
    end
  end,
}
