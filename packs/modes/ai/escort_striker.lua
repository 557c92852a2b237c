-- Strafes what it finds on the ground for a while, then joins the courier and stays with it.

local gunnery = require("gunnery")
local mind = require("mind")
local skill = require("skill")

require("pilot")

local COURIER = 2

---@param ship Ship
---@return boolean
local function is_on_the_ground(ship)
  return ship.hostile and ship.role == "ground"
end

gunnery.launchers = {}
skill.set("ace")
mind.order({ mode = "strafe", target = is_on_the_ground, seconds = 70, priority = 70 })
mind.order({ mode = "fly_to_ship", target = COURIER, after = 70, priority = 60 })
mind.order({ mode = "stay_near", target = COURIER, after = 70 })
