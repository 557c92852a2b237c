-- Guard the post: patrol over it, and attack what comes near.

local autopilot = require("autopilot")
local tasks = require("scheduler").new({})
local tracks = require("tracks")
local vector = require("vector")

local POST = vector.offset(vector.from_geodetic(46.5, 152.0, 2500), 0, -3000)
local PATROL_RADIUS_M, GUARDED_M = 2500, 8000

local flight = autopilot.flight
tracks.memory_s = 40

tasks:add({
  name = "patrol",
  base = 2000,
  weight = function(self)
    return self.base
  end,
  monitor = function()
    autopilot.orbit(POST, PATROL_RADIUS_M, true)
    autopilot.hold_altitude(2500)
    autopilot.hold_speed(180)
    return autopilot.controls()
  end,
})

tasks:add({
  name = "attack",
  base = 1000,
  weight = function(self)
    local raider = tracks.nearest(tracks.is_enemy_aircraft)
    if not raider then
      return 0
    end
    return self.base, { near = vector.distance(raider.pos, POST) < GUARDED_M and 2000 or 0 }
  end,
  monitor = function()
    local raider = tracks.nearest(tracks.is_enemy_aircraft)
    if not raider then
      return autopilot.controls()
    end
    local pos, vel, acceleration = tracks.predict(raider)
    local range_m = vector.distance(flight.pos, pos)
    autopilot.aim_at(pos, vel, acceleration)
    autopilot.hold_speed(vector.length(vel) + math.min(0.1 * (range_m - 300), 80))
    local controls = autopilot.controls()
    controls.trigger = range_m < 650 and flight.aim_error * range_m < 8
    return controls
  end,
})

---@param state State
---@return Controls
function compute_control(state)
  autopilot.update(state)
  tracks.update(state)
  return tasks:update(state) or autopilot.controls()
end
