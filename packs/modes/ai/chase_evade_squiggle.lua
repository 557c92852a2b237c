-- Evade squiggle: jinks from side to side and up and down, so that a distant gun cannot settle.

local ships = require("ships")
local steer = require("steer")
local vector = require("vector")

--- How many jinks it makes, and their slopes aside and up.
local JINKS, WIDTH, HEIGHT = 3, 0.9, 0.4
--- A jink lasts so long, and this share of a half turn more.
local JINK_S, JINK_SHARE = 1.3, 0.15

---@type Submode
return function(job, bearing)
  local own = ships.own
  -- The first jink starts from the middle, and so is half as long.
  local jink = (bearing.elapsed / (JINK_S + JINK_SHARE * steer.half_turn_s) + 0.5) // 1
  if job.attacker.gone or jink >= JINKS then
    return "attack", "it has jinked enough"
  elseif bearing.first then
    job.course = own.nose
  end
  local up = vector.up(own.pos)
  local aside = vector.add_scaled(job.course, vector.cross(job.course, up), jink % 2 == 0 and WIDTH or -WIDTH)
  steer.fly_along(vector.add_scaled(aside, up, jink % 3 == 0 and HEIGHT or -HEIGHT), steer.DASH)
end
