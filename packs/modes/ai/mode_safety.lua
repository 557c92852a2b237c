-- Safety: picks a quiet spot, flies there and circles it. It picks again if enemies come.

local mind = require("mind")
local ships = require("ships")
local steer = require("steer")
local vector = require("vector")

--- Distances, in seconds of flight.
local AWAY_S, QUIET_S = 15, 20
local RECONSIDER_S = 4
--- As quiet as a place can be.
local FAR_M = 1e6
--- In turn radii: the room to leave round a big ship, and the least way to go.
local BERTH_RADII, AWAY_RADII = 3, 4
--- It has arrived within this share of its circle, which it flies at this share of its cruise.
local ARRIVED_SHARE, LOITER_SHARE = 1.5, 0.8

--- How far a point is from the nearest enemy, or from the hull of a big ship in the way.
---@param point Vector
---@return number metres
local function peace_at(point)
  local least = FAR_M
  for _, ship in ipairs(ships.all) do
    local distance = vector.distance(ship.pos, point)
    if
      (ship.hostile and ship.armed) or (ship.big and distance < ship.length + BERTH_RADII * steer.turn_radius)
    then
      least = math.min(least, distance)
    end
  end
  return least
end

--- The quietest of eight points round the craft. Of equals, the one ahead.
---@return Vector
local function quiet_spot()
  local own = ships.own
  local best, most = own.pos, -1
  local away_m = math.max(AWAY_S * steer.cruise_speed, AWAY_RADII * steer.turn_radius)
  for eighth = 0, 7 do
    local bearing = vector.bearing(own.nose, own.pos) + eighth * math.pi / 4
    local point = vector.add_scaled(own.pos, vector.from_bearing(bearing, own.pos), away_m)
    local peace = peace_at(point)
    if peace > most then
      best, most = point, peace
    end
  end
  return best
end

---@type Mode
return {
  name = "safety",
  think = function(job)
    local radius = 2 * steer.turn_radius
    local may_move = job.spot and mind.time - (job.picked_at or job.since) > RECONSIDER_S
    if not job.spot or (may_move and peace_at(job.spot) < QUIET_S * steer.cruise_speed) then
      job.spot, job.picked_at = quiet_spot(), mind.time
      mind.step("pick_spot", "the spot is no longer quiet")
    elseif job.step == "circle" or vector.distance(ships.own.pos, job.spot) < ARRIVED_SHARE * radius then
      mind.step("circle", "it has arrived")
      return steer.orbit(job.spot, radius, LOITER_SHARE * steer.cruise_speed)
    else
      mind.step("fly_there", "it has picked a spot")
    end
    steer.fly_to(job.spot, steer.top_speed)
    steer.show_path({ job.spot })
  end,
}
