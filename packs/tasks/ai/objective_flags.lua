-- The objectives of a game with flags.

local bot = require("bot")
local moves = require("objective_moves")
local objective = require("objective")
local vector = require("vector")

local flight, pilot, team = bot.flight, bot.pilot, bot.team

local THREAT_M = moves.THREAT_M
--- A carrier asks for cover when an enemy is this near.
local PURSUED_M = 2500
--- An escort is mounted within one range, and stays so out to the other.
local MOUNT_M, DISMOUNT_M = 1000, 1600

local flags = {}

flags.return_flag = objective({
  name = "return flag",
  base = 5001,
  bonus = { 100, 320 },
  leaning = "defence",
  steer = moves.touch,
})

--- While a capture must wait for the bot's own flag to come home, the carrier circles close by.
flags.capture_flag = objective({
  name = "capture flag",
  base = 5000,
  bonus = { 100, 320 },
  leaning = "attack",
  steer = function(offer)
    pilot.move_to(offer.pos, offer.wait and "stop" or "express")
    if bot.senses.enemy_near(flight.pos, PURSUED_M) then
      team.call("cover")
    end
  end,
})

flags.kill_carrier = objective({
  name = "kill flag carrier",
  base = 4800,
  bonus = { 0, 320 },
  leaning = "defence",
  line = "attack",
  steer = moves.hunt,
})

flags.defend_flag = objective({
  name = "defend flag",
  base = 3900,
  bonus = { 100, 320 },
  leaning = "defence",
  line = "defend",
  steer = function(offer)
    moves.guard(offer.pos)
  end,
})

flags.grab_flag = objective({
  name = "grab flag",
  base = 3850,
  bonus = { 100, 320 },
  leaning = "attack",
  line = "attack",
  steer = moves.touch,
})

flags.escort_capper = objective({
  name = "escort capper",
  base = 3250,
  bonus = { 100, 220 },
  leaning = "attack",
  line = "escort",
  suits = function(offer)
    return team.mates[offer.idx] and bot.profile.skill
  end,
  steer = function(offer)
    moves.escort(team.locate(offer.idx))
  end,
})

--- Once an escort has joined up, little can draw it away. `serves` keeps its place in the queue meanwhile.
flags.mounted_escort = bot.task({ name = "mounted escort", base = 4700, serves = "escort capper" })

function flags.mounted_escort:weight()
  local pos = team.place and team.place.kind == self.serves and team.locate(team.place.idx)
  local joined = pos and vector.distance(pos, flight.pos) < (bot.is_doing(self) and DISMOUNT_M or MOUNT_M)
  return joined
      and not bot.senses.enemy_near(pos, bot.is_doing(self) and THREAT_M / 2 or THREAT_M)
      and self.base
    or 0
end

function flags.mounted_escort:steer()
  local pos, vel = team.locate(team.place and team.place.idx or -1)
  if pos then
    pilot.move_to(pos, "mount", vel)
  end
end

return flags
