-- Evade weapon: breaks across a shot and drops decoys, then resumes what it was doing.

local gunnery = require("gunnery")
local perils = require("perils")
local mind = require("mind")
local ships = require("ships")
local steer = require("steer")
local vector = require("vector")

local DECOYS_WITHIN_S, LEAST_S = 2.5, 1.2
--- With the nose within about this angle of the shot's line, either way across will do.
local IN_LINE_RAD = 0.3
--- For so long after a hit from out of sight, it turns away.
local FLINCH_S = 0.3

--- Flies the break. Chase's submode of the same name uses it too.
---@param since number When the break began.
---@return boolean over
local function break_across(since)
  local own, shot = ships.own, perils.shot()
  if shot then
    local line = vector.unit(vector.sub(shot.pos, own.pos))
    local across = vector.add_scaled(own.nose, line, -vector.dot(own.nose, line))
    across = vector.length(across) > IN_LINE_RAD and across or vector.cross(line, vector.up(own.pos))
    steer.fly_along(across, steer.DASH)
    if shot.guided and shot.seconds < DECOYS_WITHIN_S then
      gunnery.drop_decoy()
    end
  elseif mind.time - since < FLINCH_S then
    -- Hit by something unseen: any change of course spoils its aim.
    steer.fly_along(vector.add(own.nose, vector.cross(own.nose, vector.up(own.pos))), steer.DASH)
  end
  return not shot and mind.time - since > LEAST_S
end

---@type Mode
return {
  name = "evade_weapon",
  busy = true,
  break_across = break_across,
  think = function(job)
    if break_across(job.since) then
      mind.done("the shot has passed")
    end
  end,
}
