-- Guards the courier, which is the third object of the mission `escort`.

local mind = require("mind")
local skill = require("skill")

require("pilot")

local COURIER = 2

skill.set("veteran")
mind.order({ mode = "guard", target = COURIER })
