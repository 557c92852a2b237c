-- A person's order, as one more task. It outweighs the team's ordinary work, and loses to the interrupt and
-- critical bands, so a bot under orders still defends itself. It ends when it is done, impossible or replaced.
--
-- Try: type `order Vex defend blue_generator` in the console of `ctf`. Then drag "weight: follow order" to
-- 5500, and Vex obeys whatever is shooting at it.

local bot = require("bot")
local dev = require("dev")
local moves = require("objective_moves")
local tracks = require("tracks")
local vector = require("vector")

local flight, pilot, team, weapons = bot.flight, bot.pilot, bot.team, bot.weapons

local ARRIVED_M = 400
--- A point that is lower than this over the ground is flown over at this height.
local LEAST_HEIGHT_M = 700
--- An aircraft that has been out of sight for this long is lost. Before the first sighting it gets longer.
local LOST_AFTER_S, FIRST_SEARCH_S = 20, 60
--- The words of the modes pack for the same orders.
local SYNONYMS = { chase = "attack", strafe = "attack", guard = "defend", clear = "carry_on" }

---@class BotOrder
---@field mode string
---@field target? string The name of an entity or a wing.
---@field pointed? { name: string, idx: integer, faction: integer, pos: Vector } That entity, as the order was given.
---@field at? Vector
---@field wing? boolean To be passed on to the team.
---@field lost_s? number When its target counts as lost.

---@class OrderKind
---@field needs? "enemy"|"friend"|"place" What the order must name.
---@field fault? fun(order: BotOrder): string|nil Why it cannot be carried out, if it cannot.
---@field steer fun(order: BotOrder): boolean|nil True when it is done.

---@type BotOrder|nil
local order

--- Where its target is now, or was when it was last known.
---@param given BotOrder
---@return Vector pos
---@return Vector|nil vel Nil for a point, and for an enemy that is out of sight.
local function locate(given)
  local scan = sortie and given.pointed and sortie.scan(given.pointed.idx)
  if scan then
    given.pointed.pos, given.lost_s = scan.pos, bot.time + LOST_AFTER_S
  end
  return given.pointed and given.pointed.pos or given.at, scan and scan.vel
end

--- The place that an order names, lifted clear of the ground.
---@param given BotOrder
---@return Vector
local function place_of(given)
  local pos = locate(given)
  local floor_m = (sortie and sortie.elevation(pos) or 0) + LEAST_HEIGHT_M
  return guidance.altitude(pos) < floor_m and vector.at_altitude(pos, floor_m) or pos
end

---@param given BotOrder
---@return boolean
local function targets_an_aircraft(given)
  return sortie ~= nil and sortie.craft(given.pointed.idx).role ~= "ground"
end

---@type table<string, OrderKind>
local KINDS = {}

KINDS.attack = {
  needs = "enemy",
  fault = function(given)
    local flies = targets_an_aircraft(given)
    if weapons.left.gun < 1 and weapons.left[flies and "missile" or "rocket"] == 0 then
      return "I have nothing to fire"
    end
    return flies and bot.time > given.lost_s and "I cannot find " .. given.target or nil
  end,
  steer = function(given)
    local pos, vel = locate(given)
    local track = tracks.get(given.pointed.idx)
    if not targets_an_aircraft(given) then
      bot.strike.dive(pos)
    elseif track and tracks.is_enemy_aircraft(track) then
      pilot.aim_at(track)
    else
      pilot.move_to(pos, vel and "express" or "stop")
    end
  end,
}

KINDS.defend = {
  needs = "place",
  steer = function(given)
    moves.guard(place_of(given))
  end,
}

KINDS.escort = {
  needs = "friend",
  steer = function(given)
    if targets_an_aircraft(given) then
      moves.escort(locate(given))
    else
      moves.guard(place_of(given))
    end
  end,
}

KINDS.go = {
  needs = "place",
  steer = function(given)
    local place = place_of(given)
    pilot.move_to(place, "express")
    return vector.length(vector.level(vector.sub(place, flight.pos), place)) < ARRIVED_M
  end,
}

KINDS.rearm = {
  fault = function()
    return not bot.supplies[1] and "there is no supply point" or nil
  end,
  steer = function(given)
    local nearest = bot.supplies[1]
    for _, supply in ipairs(bot.supplies) do
      nearest = vector.distance(supply, flight.pos) < vector.distance(nearest, flight.pos) and supply
        or nearest
    end
    given.supplied_at = given.supplied_at or team.supplied_at
    if nearest then
      pilot.move_to(nearest, "express")
    end
    return team.supplied_at > given.supplied_at
  end,
}

---@param given BotOrder
---@return string
local function wording_of(given)
  local subject = given.target and given.target:gsub("#%d+$", "") or given.at and "the point"
  return given.mode .. (given.mode == "go" and " to" or "") .. (subject and " " .. subject or "")
end

--- Lists the order in the inspector. The board is also how the page knows who takes orders.
---@param weight? number
---@param state? string
local function show(weight, state)
  local row = order and { weight, order.mode, order.target or order.at and "a point" or "", state }
  dev.board("Orders", { { "Weight", "Order", "Target", "State" }, row or nil })
end

--- Ends the order, and says how.
---@param line string A key of `bot_voices`.
---@param subject? string
local function finish(line, subject)
  order, team.least_bid = nil, 0
  team.answer(line, subject)
  show()
end

--- Why an order that has just come makes no sense, if it makes none.
---@param given BotOrder
---@return string|nil
local function objection_to(given)
  local kind, pointed = KINDS[given.mode], given.pointed
  local friendly = pointed and pointed.faction == bot.senses.faction
  if not kind then
    return ("I know no order '%s'"):format(given.mode)
  elseif kind.needs and not (pointed or kind.needs == "place" and given.at) then
    return given.mode .. (given.mode == "go" and " where" or " what") .. ", exactly"
  elseif pointed and pointed.idx == team.idx and kind.needs then
    return "that is me"
  elseif kind.needs == "enemy" and friendly then
    return given.target .. " is one of ours"
  elseif kind.needs == "enemy" and pointed.faction == 0 then
    return given.target .. " is neutral"
  elseif kind.needs == "friend" and not friendly then
    return given.target .. " is not one of ours"
  end
end

--- An order that is refused leaves the one before it standing.
---@param given BotOrder
---@param message Message
local function hear(given, message)
  if type(given) ~= "table" or not sortie or message.faction ~= sortie.scan().faction then
    return
  elseif given.wing then
    given.wing = nil
    team.tell("order", given)
  end
  given.mode, given.lost_s = SYNONYMS[given.mode] or given.mode, bot.time + FIRST_SEARCH_S
  -- Of a wing, it takes the first that is flying.
  given.target = given.pointed and given.pointed.name
  if given.mode == "carry_on" then
    return finish("carry_on")
  end
  local objection = objection_to(given)
  if objection then
    return team.answer("unable", objection)
  end
  order = given
end

--- Ends the order if its target has gone or it has become impossible, and else acknowledges it once.
local function review()
  local kind, pointed = KINDS[order.mode], order.pointed
  if sortie and pointed and kind.needs and sortie.name(pointed.idx) ~= pointed.name then
    local won = order.mode == "attack"
    return finish(won and "done" or "unable", won and wording_of(order) or order.target .. " is gone")
  end
  local fault = kind.fault and kind.fault(order)
  if fault then
    finish("unable", fault)
  elseif not order.answered then
    order.answered = true
    team.answer("wilco", wording_of(order))
  end
end

--- Under the least interrupt by more than the bot's margin, so that any of them takes the controls from it.
local follow_order = bot.task({ name = "follow order", base = 4250 })

function follow_order:init()
  team.listeners.order = hear
  show()
end

function follow_order:weight()
  if order then
    review()
  end
  if not order then
    return 0
  end
  -- It gives up its place in the team's queue, unless that is for something heavier.
  team.least_bid = self.base + bot.tasks.margin
  show(math.floor(self.base), bot.is_doing(self) and "active" or "outweighed")
  return self.base
end

function follow_order:steer()
  if order and sortie and order.pointed and sortie.name(order.pointed.idx) ~= order.pointed.name then
    review()
  end
  if order and KINDS[order.mode].steer(order) then
    finish("done", wording_of(order))
  end
end

return follow_order
