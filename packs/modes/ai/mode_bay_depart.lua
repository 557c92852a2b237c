-- Bay depart: queues outside a carrier's last bay, and when the doors are open and its turn has come,
-- flies the bay's path in and leaves the mission. If the carrier is lost, it warps out instead.

assert(sortie, "spacecraft fly only in Sortie")

local helm = require("helm")
local mind = require("mind")
local route = require("route")
local ships = require("ships")
local vector = require("vector")

local APPROACH_MPS, ENTRY_MPS = 45, 32
--- The queue is a spiral this far beyond the end of the path, so that each craft has its own place.
local QUEUE_M, TURN_RAD = 90, 2.4
--- The next may start when the one before is this far along the path.
local SPACING_M = 40
--- The spiral has so many places. Its radius starts at this, and grows by this for each.
local PLACES, SPIRAL_M, WIDENING_M = 12, 30, 7

---@param path Vector[]
---@return Vector
local function place_in_queue(path)
  local gate, turn = path[#path], ships.own.idx % PLACES
  local out = vector.unit(vector.sub(gate, path[#path - 1]))
  local right = vector.unit(vector.cross(out, { x = 0.1, y = 1, z = 0.1 }))
  local radius = SPIRAL_M + WIDENING_M * turn
  local place =
    vector.add_scaled(vector.add_scaled(gate, out, QUEUE_M), right, radius * math.cos(TURN_RAD * turn))
  return vector.add_scaled(place, vector.cross(right, out), radius * math.sin(TURN_RAD * turn))
end

--- Whether no other craft that has yet to start along the path is nearer to its gate.
---@param path Vector[]
---@param host Scan
---@return boolean
local function is_first(path, host)
  local gate, berth = helm.place(host, path[#path]), helm.place(host, path[1])
  local mine, started = vector.distance(ships.own.pos, gate), vector.distance(gate, berth) - SPACING_M
  return not ships.nearest(function(other)
    return other.friend
      and not other.big
      and vector.distance(other.pos, gate) < mine
      and vector.distance(other.pos, berth) > started
  end)
end

---@param job Job
---@param host Scan
---@param bay Bay
local function enter(job, host, bay)
  local inward = { helm.offset(host, ships.own.pos) }
  for place = #bay.path, 1, -1 do
    inward[#inward + 1] = bay.path[place]
  end
  local fields = { target = job.carrier, route = route.along(inward, ENTRY_MPS), bay = bay.id, locked = true }
  job.entering = true
  mind.interrupt("path", fields, "the doors are open and the way is clear")
end

---@type Mode
return {
  name = "bay_depart",
  enter = function(job)
    job.carrier, job.target = job.target, nil
  end,
  think = function(job)
    if job.step == "aboard" then
      return
    end
    local host = job.carrier and helm.sight(job.carrier)
    local bays = host and not host.dying and not host.warping and sortie.bays(job.carrier.idx) or {}
    local bay = bays[#bays]
    if not bay then
      return mind.switch("warp_out", nil, "it has no bay to go to")
    elseif not job.route or route.is_stale(job.route, host) then
      local attitude = helm.facing(vector.sub(bay.path[1], bay.path[2]))
      job.route = route.plan(job.carrier, host, { place_in_queue(bay.path) }, APPROACH_MPS, attitude)
    end
    route.think(job.route, host)
    job.queued = job.queued or job.route.arrived
    if not job.queued then
      return mind.step("approach")
    end
    sortie.open_bay(job.carrier.idx, bay.id)
    if bay.open < 1 then
      mind.step("doors", "the doors are opening")
    elseif not is_first(bay.path, host) then
      mind.step("queue", "another is on the way in")
    else
      enter(job, host, bay)
    end
  end,
  fly = function(job)
    local host = job.route and helm.sight(job.carrier)
    if host then
      route.fly(job.route, host)
    end
  end,
  resume = function(job)
    if job.entering and mind.outcome == "done" and sortie.enter_bay(job.carrier.idx) then
      return mind.step("aboard", "it has reached the berth")
    end
    job.route, job.queued, job.entering = nil, false, false
  end,
}
