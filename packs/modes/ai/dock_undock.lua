-- Undocking: unlatches, backs straight out to the gate, retraces the route to its entry, and reports.

assert(sortie, "spacecraft fly only in Sortie")

local berth = require("berth")
local helm = require("helm")
local mind = require("mind")
local ships = require("ships")
local vector = require("vector")

local BACKING_MPS, RETRACING_MPS = 7, 20
local PASSED_M = 8

---@type DockStep
return {
  label = "undock",
  enter = function(job, host)
    job.berth = job.berth or berth.choose(job.target, host)
    job.busy, job.close_to = true, true
    sortie.unlatch()
  end,
  think = function(job, host)
    local place = job.berth
    local out = place and vector.distance(helm.offset(host, ships.own.pos), place.mated)
    if out and out < vector.distance(place.entry, place.mated) - PASSED_M then
      job.past_gate = out > vector.distance(place.gate, place.mated) - PASSED_M
    elseif job.aborted then
      mind.fail(job.aborted)
    else
      mind.say(("Clear of %s."):format(job.target.name))
      mind.done("it is clear of " .. job.target.name)
    end
  end,
  fly = function(job, host)
    local place = job.berth
    if place then
      helm.keep(
        host,
        job.past_gate and place.entry or place.gate,
        place.attitude,
        job.past_gate and RETRACING_MPS or BACKING_MPS
      )
    end
  end,
}
