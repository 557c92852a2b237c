-- Support: what a support ship does with no orders. It stands by, and serves those who call, in turn.

assert(sortie, "spacecraft fly only in Sortie")

local mind = require("mind")
local rearm = require("rearm")
local steer = require("steer")

---@type Mode
return {
  name = "support",
  think = function(job)
    local caller = rearm.next_caller()
    steer.manual()
    if caller and mind.time > job.since then
      mind.say(("%s, hold still. On my way."):format(caller.name))
      mind.interrupt(
        "dock",
        { target = caller, service = true, requested = true },
        caller.name .. " has called"
      )
    end
  end,
}
