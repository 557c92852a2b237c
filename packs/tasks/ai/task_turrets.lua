-- The tasks with which a bot deals with a SAM or a gun that is in its way. Either gives it one pass.

local bot = require("bot")
local tracks = require("tracks")
local vector = require("vector")

local flight, senses = bot.flight, bot.senses

local GRUDGE_S, LONGEST_PASS_S, BETWEEN_PASSES_S = 4, 20, 25
--- A turret is worth a pass only if the bot is already placed for one: between two ranges, and within `AHEAD` radians.
local NEAREST_M, FARTHEST_M, AHEAD = 2000, 4000, 0.6

--- The pass that is being flown. The two tasks share it, so that one does not start the other's anew.
---@type { turret: Track, until_s: number, by: Task }|nil
local pass
local next_pass_s = 0

---@param turret Track|nil
---@return boolean|nil
local function is_placed_for(turret)
  local place = bot.team.place
  if not senses.knows(turret) or bot.time < next_pass_s or place and place.idx == turret.idx then
    return false
  end
  local range = vector.distance(turret.pos, flight.pos)
  return range > NEAREST_M
    and range < FARTHEST_M
    and math.abs(guidance.heading_error(flight.quat, flight.pos, turret.pos)) < AHEAD
    and (bot.weapons.left.rocket > 0 or bot.weapons.left.gun > 0)
end

--- The weight of a task that wants to attack this turret, or is already doing so.
---@param task Task
---@param turret Track|nil
---@return number
local function weight_against(task, turret)
  if pass and (bot.time > pass.until_s or not senses.knows(pass.turret)) then
    pass = nil
  end
  if pass then
    return pass.by == task and task.base or 0
  end
  task.turret = is_placed_for(turret) and turret or nil
  return task.turret and task.base or 0
end

local function begin_pass(self)
  pass = pass or { turret = self.turret, until_s = bot.time + LONGEST_PASS_S, by = self }
end

local function fly_pass()
  if pass and bot.strike.dive(pass.turret.pos) then
    pass = nil
  end
  next_pass_s = bot.time + BETWEEN_PASSES_S
end

local function end_pass()
  pass = nil
  bot.pilot.clear()
end

local return_turret_fire = bot.task({
  name = "return turret fire",
  base = 4675,
  assume = begin_pass,
  steer = fly_pass,
  retire = end_pass,
})

function return_turret_fire:weight()
  local fire = senses.turret_fire
  return weight_against(self, bot.time - fire.at < GRUDGE_S and fire.by or nil)
end

local destroy_turret =
  bot.task({ name = "destroy turret", base = 4300, assume = begin_pass, steer = fly_pass, retire = end_pass })

function destroy_turret:weight()
  return weight_against(self, bot.weapons.left.rocket > 0 and tracks.nearest(senses.is_turret) or nil)
end

return { return_turret_fire, destroy_turret }
