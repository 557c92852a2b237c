-- None: between jobs. It flies straight on, and if no order is taken up, falls back to the default.

local mind = require("mind")
local ships = require("ships")
local steer = require("steer")
local vector = require("vector")

---@type Mode
return {
  name = "none",
  think = function(job)
    local own = ships.own
    steer.fly_along(own.nose, vector.length(own.vel))
    if mind.time > job.since then
      mind.switch(mind.default.mode, mind.default, "it has no orders")
    end
  end,
}
