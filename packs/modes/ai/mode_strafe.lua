-- Strafe: runs at a big ship or something on the ground, breaks off, extends and turns in again.
-- `subsystem` names a part to aim at, such as "engine" or "turret", for as long as one is left.

local gunnery = require("gunnery")
local mind = require("mind")
local ships = require("ships")
local steer = require("steer")
local vector = require("vector")

local BREAK_S, TORPEDO_STAND_OFF_M = 1.2, 600
--- A run starts this far above the target, as a share of its length.
local PERCH = 0.3
--- It flies out so many turn radii beyond the break, and no less than this.
local RUN_RADII, LEAST_RUN_M = 3, 500
--- A run may start this much farther out than that.
local SPACECRAFT_SLACK_M, AIRCRAFT_SLACK_M = 1000, 200
--- An aircraft is lined up within the first angle, and has lost its run beyond the second.
local LINED_UP_RAD, LOST_RAD = 0.25, 1
--- The slopes at which each kind of craft breaks off.
local SPACECRAFT_RISE, AIRCRAFT_RISE = 0.5, 0.6
--- The longest break, and the share of its cruise at which an aircraft makes its run.
local LONGEST_BREAK_S, RUN_SHARE = 4, 0.75

---@param job Job
---@return Vector|nil
local function part_to_hit(job)
  local best
  for _, part in ipairs(sortie and job.subsystem and sortie.subsystems(job.target.idx) or {}) do
    if part.health > 0 and part.name:find(tostring(job.subsystem), 1, true) == 1 then
      local nearer = not best
        or vector.distance(part.pos, ships.own.pos) < vector.distance(best, ships.own.pos)
      best = nearer and part.pos or best
    end
  end
  return best
end

---@type Mode
return {
  name = "strafe",
  needs_target = true,
  attacks = true,
  -- A run is pressed home under fire.
  hit = function() end,
  think = function(job)
    local own, target = ships.own, job.target
    local pos = ships.locate(target)
    local clearance, outward = ships.clearance(target, pos, own.pos)
    local up, step = vector.up(pos), job.step or "turn_in"
    local torpedoes = target.big and gunnery.has("torpedo")
    local break_m = torpedoes and TORPEDO_STAND_OFF_M
      or (steer.hovers and steer.half_turn_s + 0.5 or BREAK_S) * steer.top_speed
    local run_m = break_m + math.max(RUN_RADII * steer.turn_radius, LEAST_RUN_M)
    local off_course = math.abs(guidance.heading_error(mind.state.quat, own.pos, pos))

    if target.dying then
      return mind.drop(target.name .. " is breaking up")
    elseif
      step == "turn_in"
      and (off_course < LINED_UP_RAD or steer.hovers)
      and clearance < (steer.hovers and SPACECRAFT_SLACK_M or AIRCRAFT_SLACK_M) + run_m
      and mind.time > job.step_since + 1
    then
      mind.step("run", "lined up")
    elseif (step == "run" or step == "turn_in") and clearance < break_m then
      job.way_out = steer.hovers
          and vector.add(vector.cross(outward, up), vector.add_scaled(outward, up, SPACECRAFT_RISE))
        or vector.add_scaled(own.nose, up, AIRCRAFT_RISE)
      mind.step("break_off", "too close to " .. target.name)
    elseif step == "run" and not steer.hovers and off_course > LOST_RAD then
      mind.step("extend", "it had to pull up")
    elseif
      step == "break_off" and mind.time - job.step_since > math.min(steer.half_turn_s, LONGEST_BREAK_S)
    then
      mind.step("extend", "clear of " .. target.name)
    elseif step == "extend" and clearance > run_m then
      mind.step("turn_in", "far enough out")
    else
      mind.step(step)
    end

    steer.low = job.step == "run" or job.step == "break_off"
    if job.step == "run" then
      gunnery.attack(
        target,
        steer.hovers and steer.top_speed or RUN_SHARE * steer.cruise_speed,
        part_to_hit(job)
      )
    elseif job.step == "break_off" then
      steer.fly_along(job.way_out, steer.DASH)
    else
      local perch = vector.add_scaled(pos, up, PERCH * run_m)
      local out = vector.unit(vector.level(steer.hovers and outward or own.nose, pos))
      steer.fly_to(
        job.step == "extend" and vector.add_scaled(perch, out, 2 * run_m) or perch,
        steer.hovers and steer.top_speed or nil
      )
    end
  end,
}
