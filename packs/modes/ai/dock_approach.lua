-- Docking, step 1: follows the route to the gate, the last point before the port. While another craft
-- is in the way, it waits to one side.

assert(sortie, "spacecraft fly only in Sortie")

local berth = require("berth")
local mind = require("mind")
local route = require("route")

---@type DockStep
return {
  label = "1 approach",
  think = function(job, host)
    local place, speed = job.berth, job.route.speed
    local blocker = berth.blocker(place, job.target, host)
    if blocker and not job.blocker then
      mind.say(("Waiting for %s to clear the port."):format(blocker))
    end
    if (blocker == nil) ~= (job.blocker == nil) or route.is_stale(job.route, host) then
      local offsets = blocker and { place.siding } or { place.entry, place.gate }
      job.route = route.plan(job.target, host, offsets, speed, place.attitude)
    end
    job.blocker, job.close_to = blocker, route.think(job.route, host) or nil
    if job.route.arrived and not blocker then
      return "align", "it is at the gate"
    end
  end,
  fly = function(job, host)
    route.fly(job.route, host)
  end,
}
