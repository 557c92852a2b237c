-- Docking, step 4: stays latched while the supplies flow, until the other ship is whole and full.
-- The mode breaks it off if that ship moves too fast.

assert(sortie, "spacecraft fly only in Sortie")

local mind = require("mind")
local steer = require("steer")

---@type DockStep
return {
  label = "4 service",
  latched = true,
  enter = function(job)
    job.busy, job.close_to = true, true
    steer.manual()
    steer.show_path(nil)
    mind.say(("Latched to %s. Repairing and rearming."):format(job.target.name))
  end,
  think = function(job, host)
    if host.hull == 1 and host.ammo == 1 then
      mind.say(("%s, you are whole and armed."):format(job.target.name))
      return "undock", job.target.name .. " is repaired and rearmed"
    end
  end,
}
