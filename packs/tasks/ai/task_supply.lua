-- The tasks that take a bot to a supply point. They differ only in how much it needs one.

local bot = require("bot")
local vector = require("vector")

local flight, weapons = bot.flight, bot.weapons

local REACHED_M = 250
--- A supply point that gave nothing is not tried again for this long.
local RETRY_S = 30
local HANDY_M, STILL_HANDY_M = 3000, 5000
--- Shares of its rounds, fuel and health below which it needs supplies badly,
local NO_ROUNDS, NO_FUEL, NO_HEALTH = 0.05, 0.15, 0.2
--- below which it needs them,
local LOW_ROUNDS, LOW_FUEL, LOW_HEALTH = 0.3, 0.35, 0.4
--- and below which it takes them if they are handy.
local SOME_ROUNDS, SOME_FUEL, SOME_HEALTH = 0.7, 0.7, 0.9

local next_try_s = 0

---@return Vector|nil
---@return number distance
local function nearest_supply()
  local nearest, least = nil, math.huge
  for _, supply in ipairs(bot.time >= next_try_s and bot.supplies or {}) do
    local distance = vector.distance(supply, flight.pos)
    if distance < least then
      nearest, least = supply, distance
    end
  end
  return nearest, least
end

---@param kind "gun"|"missile"|"rocket"|"bomb"
---@return number share 1 for a kind that was never carried.
local function share_left(kind)
  return weapons.full[kind] > 0 and weapons.left[kind] / weapons.full[kind] or 1
end

local function go_for_supplies()
  local supply, distance = nearest_supply()
  if supply then
    bot.pilot.move_to(supply, "express")
    next_try_s = distance < REACHED_M and bot.time + RETRY_S or next_try_s
  end
end

local function announce()
  bot.team.say("supply")
end

local need_item_badly =
  bot.task({ name = "need item badly", base = 4650, assume = announce, steer = go_for_supplies })

function need_item_badly:weight()
  local unarmed = share_left("gun") < NO_ROUNDS and weapons.left.missile == 0
  return (unarmed or bot.fuel < NO_FUEL or bot.health < NO_HEALTH) and nearest_supply() and self.base or 0
end

local need_item = bot.task({ name = "need item", base = 4350, assume = announce, steer = go_for_supplies })

function need_item:weight()
  local short = share_left("gun") < LOW_ROUNDS and weapons.left.missile == 0
  return (short or bot.fuel < LOW_FUEL or bot.health < LOW_HEALTH) and nearest_supply() and self.base or 0
end

local found_item = bot.task({ name = "found item", base = 2500, steer = go_for_supplies })

function found_item:weight()
  local wanting = bot.health < SOME_HEALTH
    or bot.fuel < SOME_FUEL
    or share_left("missile") < 1
    or share_left("gun") < SOME_ROUNDS
  local _, distance = nearest_supply()
  return wanting and distance < (bot.is_doing(self) and STILL_HANDY_M or HANDY_M) and self.base or 0
end

return { need_item_badly, need_item, found_item }
