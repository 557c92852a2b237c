-- Docking, step 3: creeps the last two metres, and latches once the ports are together and at rest.

assert(sortie, "spacecraft fly only in Sortie")

local helm = require("helm")
local mind = require("mind")
local ships = require("ships")
local vector = require("vector")

local CREEP_MPS = 1
local TOUCH_M, TOUCH_RAD, TOUCH_MPS = 0.25, math.rad(1), 0.5
local ADRIFT_M, PATIENCE_S = 4, 15

---@type DockStep
return {
  label = "3 latch",
  enter = function(job)
    job.gap, job.caught = 0, false
  end,
  think = function(job)
    if job.caught then
      return job.service and "service" or "hold", "the latch has caught"
    elseif job.gap > ADRIFT_M then
      return "align", "it has drifted off the port"
    elseif mind.time - job.step_since > PATIENCE_S then
      job.aborted = job.refusal or "the port will not keep still"
      return "undock", job.aborted
    end
  end,
  fly = function(job, host)
    local place = job.berth
    local gap, askew = helm.keep(host, place.mated, place.attitude, CREEP_MPS)
    local slip = vector.distance(ships.own.vel, helm.velocity(host, place.mated))
    job.gap = gap
    if not job.caught and gap < TOUCH_M and askew < TOUCH_RAD and slip < TOUCH_MPS then
      job.caught, job.refusal = sortie.latch(job.target.idx, place.port)
    end
  end,
}
