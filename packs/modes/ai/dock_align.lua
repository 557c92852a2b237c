-- Docking, step 2: lines up with the port, and closes only as fast as it stays lined up.

assert(sortie, "spacecraft fly only in Sortie")

local helm = require("helm")
local ships = require("ships")
local vector = require("vector")

local CLOSING_MPS = 5
--- The next step takes over this far out.
local LAST_M = 2
--- Each metre to one side, and each radian askew, holds it back by this many metres.
local ASIDE_HOLD, ASKEW_HOLD = 4, 60

---@type DockStep
return {
  label = "2 align",
  enter = function(job)
    job.busy, job.close_to, job.height, job.askew = true, true, math.huge, math.pi
  end,
  think = function(job)
    if job.height < LAST_M then
      return "latch", "it is lined up and close"
    end
  end,
  fly = function(job, host)
    local place = job.berth
    local gap = vector.sub(helm.offset(host, ships.own.pos), place.mated)
    job.height = vector.dot(gap, place.normal)
    local aside = vector.length(vector.add_scaled(gap, place.normal, -job.height))
    local hold =
      math.min(ASIDE_HOLD * aside + ASKEW_HOLD * job.askew, vector.distance(place.gate, place.mated))
    job.askew = select(
      2,
      helm.keep(host, vector.add_scaled(place.mated, place.normal, hold), place.attitude, CLOSING_MPS)
    )
  end,
}
