-- Evade: keeps `distance` metres from one ship. As a reaction to a threat, it ends once it is clear.

local mind = require("mind")
local ships = require("ships")
local steer = require("steer")
local vector = require("vector")

--- It is clear at so many seconds' flight, gives up a reaction after so long, and weaves at this slope.
local CLEAR_S, GIVE_UP_S, WEAVE = 20, 25, 0.45
--- Once it runs, it goes on to this share of the distance.
local RUN_ON_SHARE = 1.15

---@type Mode
return {
  name = "evade",
  needs_target = true,
  hit = function() end,
  think = function(job)
    local own, threat = ships.own, job.target
    local away = vector.sub(own.pos, (ships.locate(threat)))
    local distance = tonumber(job.distance) or CLEAR_S * steer.cruise_speed
    local clear = vector.length(away) > distance * (job.step == "run" and RUN_ON_SHARE or 1)
    if job.below and (clear or mind.time - job.since > GIVE_UP_S) then
      return mind.done(clear and "clear of " .. threat.name or "it cannot shake " .. threat.name)
    elseif clear then
      job.spot = job.step == "wait" and job.spot or own.pos
      mind.step("wait", "clear of " .. threat.name)
      return steer.hold(job.spot)
    end
    mind.step("run", threat.name .. " is too close")
    away = vector.unit(away)
    local weave = WEAVE * math.sin(math.pi * mind.time / steer.half_turn_s)
    steer.fly_along(vector.add_scaled(away, vector.cross(away, vector.up(own.pos)), weave), steer.DASH)
  end,
}
