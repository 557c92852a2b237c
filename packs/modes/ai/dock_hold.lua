-- Docking, step 4A: sits docked. The order to dock is complete, and the next will undock it.

assert(sortie, "spacecraft fly only in Sortie")

local mind = require("mind")
local rearm = require("rearm")
local steer = require("steer")

---@type DockStep
return {
  label = "4A hold",
  latched = true,
  enter = function(job)
    local order = job.order
    job.busy, job.close_to, job.order = true, true, nil
    steer.manual()
    steer.show_path(nil)
    if order then
      mind.cancel(order, "it has docked")
      mind.say(("Docked with %s."):format(job.target.name))
    end
  end,
  think = function()
    local caller = rearm.next_caller()
    if caller then
      return "undock", caller.name .. " needs support"
    end
  end,
}
