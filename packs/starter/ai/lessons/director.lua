-- Send up a drone for the hunter, and end the mission when it falls.

local vector = require("vector")

local DRONE_AT = vector.offset(vector.from_geodetic(46.5, 152.0, 2500), 1000, -11000)

world.timer(3, function()
  local drone = world.spawn("starter:tern", DRONE_AT, 180)
  print("drone " .. drone .. " is up")
end)

---@return Controls
function compute_control()
  return {}
end
