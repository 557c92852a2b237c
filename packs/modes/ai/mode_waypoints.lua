-- Waypoints: flies `points` at `speed`, once or in a `loop`, from the first or the `nearest`.
-- A wing flies them in formation.

local place = require("place")
local wing = require("wing")
local mind = require("mind")
local ships = require("ships")
local steer = require("steer")
local vector = require("vector")

--- A point is reached within so many turn radii, or when the leader is within this share of that.
local REACH_RADII, LEADER_SHARE = 1.5, 1.3

---@param points Vector[]
---@return integer
local function nearest_of(points)
  local nearest = 1
  for i, point in ipairs(points) do
    if vector.distance(point, ships.own.pos) < vector.distance(points[nearest], ships.own.pos) then
      nearest = i
    end
  end
  return nearest
end

---@type Mode
return {
  name = "waypoints",
  check = function(order)
    local points = type(order.points) == "table" and order.points or {}
    for i, point in ipairs(order.begun and {} or points) do
      if not place(point) then
        return ("point %d is not [east, altitude, north]"):format(i)
      end
    end
    return #points == 0 and "it has no points" or nil
  end,
  enter = function(job)
    job.route = {}
    for i, point in ipairs(job.points) do
      job.route[i] = place(point)
    end
    job.next = job.next or job.nearest and nearest_of(job.route) or 1
  end,
  think = function(job)
    local leader = wing.keep_slot()
    local point, reach = job.route[job.next], REACH_RADII * steer.turn_radius
    local arrived = vector.distance(ships.own.pos, point) < reach
      or (leader and vector.distance(leader.pos, point) < LEADER_SHARE * reach)
    if arrived and job.next == #job.route and not job.loop then
      return mind.done("it has reached the last waypoint")
    elseif arrived then
      job.next = job.next % #job.route + 1
      if job.order and not job.below then
        -- Kept in the order, so that it goes on from here after a more urgent one.
        job.order.next = job.next
      end
    end
    if leader then
      mind.step("formation", "following " .. leader.name)
      return steer.show_path(nil)
    end
    mind.step(nil, wing.leader() and "its leader flies wildly" or "it leads now")
    steer.fly_to(job.route[job.next], wing.speed(tonumber(job.speed)))
    steer.show_path(table.move(job.route, job.next, #job.route, 1, {}))
  end,
}
