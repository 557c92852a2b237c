-- Docking, step 0: chooses a port, and plans a route round the hull to a point straight out from it.

assert(sortie, "spacecraft fly only in Sortie")

local berth = require("berth")
local mind = require("mind")
local route = require("route")

local APPROACH_MPS = 30

---@type DockStep
return {
  label = "0 plan",
  think = function(job, host)
    job.berth = berth.choose(job.target, host, job.port)
    if not job.berth then
      local fault = job.target.name .. (job.port and (" has no port '%s'"):format(job.port) or " has no port")
      print(("It cannot dock: %s."):format(fault))
      return mind.fail(fault)
    end
    job.route =
      route.plan(job.target, host, { job.berth.entry, job.berth.gate }, APPROACH_MPS, job.berth.attitude)
    job.close_to = route.think(job.route, host) or nil
    if mind.time > job.step_since then
      return "approach", ("it has a route to the %s port"):format(job.berth.port)
    end
  end,
  fly = function(job, host)
    if job.route then
      route.fly(job.route, host)
    end
  end,
}
