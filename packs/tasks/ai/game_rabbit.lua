-- Rabbit. There is one flag, and whoever carries it scores one a second. Everyone else gives chase.

local vector = require("vector")

--- The rabbit runs round the arena at this radius, toward a point this many radians farther on.
local RUN_RADIUS_M, RUN_AHEAD = 3500, 0.8
--- Places enough for everyone.
local CHASERS = 32

---@type GameType
local rabbit = {}

---@param team Team
---@param flag Flag
local function add_objectives(team, flag)
  team.queue:add({
    kind = "grab flag",
    target = flag,
    places = CHASERS,
    open = function()
      return not flag.carrier
    end,
  })
  team.queue:add({
    kind = "kill flag carrier",
    target = flag,
    places = CHASERS,
    amend = flag.name_carrier,
    open = function()
      return flag.carrier and flag.carrier.team ~= team
    end,
  })
  team.queue:add({
    kind = "keep flag",
    target = flag,
    amend = function(offer)
      offer.only, offer.pos = flag.carrier.idx, flag.home
    end,
    open = function()
      return flag.carrier and flag.carrier.team == team
    end,
  })
end

function rabbit.start(match)
  local flag = require("match_flag")(match, "flag", match.centre, 0)
  for _, team in ipairs(match.teams) do
    add_objectives(team, flag)
  end
  table.insert(match.rules, function()
    local finder = flag.touchers()[1]
    if finder then
      flag.give_to(finder)
    elseif flag.carrier then
      match.score(flag.carrier.team, match.pass_s, flag.carrier)
    end
  end)
end

function rabbit.respawn(bot)
  local flags, flight = require("objective_flags"), bot.flight
  bot.add_all(require("task_safety"))
  bot.add_all(require("task_supply"))
  bot.add_all({ flags.grab_flag, flags.kill_carrier, require("task_fighting").patrol })
  bot.add(require("objective")({
    name = "keep flag",
    base = 5000,
    bonus = { 100, 320 },
    leaning = "attack",
    steer = function(offer)
      local out = vector.sub(flight.pos, offer.pos)
      local clockwise = vector.dot(vector.cross(out, vector.up(offer.pos)), flight.vel) > 0
      local bearing = vector.bearing(out, offer.pos) + (clockwise and RUN_AHEAD or -RUN_AHEAD)
      bot.pilot.move_to(
        vector.add_scaled(offer.pos, vector.from_bearing(bearing, offer.pos), RUN_RADIUS_M),
        "express"
      )
    end,
  }))
end

return rabbit
