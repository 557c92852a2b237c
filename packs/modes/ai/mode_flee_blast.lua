-- The frame's fourth step: runs straight away from a bomb or a dying big ship, until it has blown.

local mind = require("mind")
local ships = require("ships")
local steer = require("steer")
local vector = require("vector")

--- A shockwave takes a moment to spread.
local AFTER_S = 1
--- It is safe at so many of the blast's radii.
local SAFE_RADII = 1.5

---@type Mode
return {
  name = "flee_blast",
  busy = true,
  check = function()
    return "only a blast can cause it"
  end,
  think = function(job)
    local blast = job.blast
    local away = vector.sub(ships.own.pos, blast.pos)
    if mind.time - job.since > blast.seconds + AFTER_S then
      return mind.done("the blast has passed")
    elseif vector.length(away) > SAFE_RADII * blast.radius then
      return steer.fly_along(away, 0)
    end
    steer.fly_along(away, steer.DASH)
  end,
}
