-- Makes the task that flies one kind of team objective. The task bids for each offer of its kind in
-- the team's queue, and has weight only while the bot holds a place in one.

local bot = require("bot")
local vector = require("vector")

--- Nearness counts for nothing beyond this.
local FAR_M = 12000
--- How the range of the bonuses is shared out.
local NEAR_SHARE, LEANING_SHARE, SUITED_SHARE = 0.4, 0.4, 0.2

---@class ObjectiveKind
---@field name string The `kind` of the offers that it flies.
---@field base number
---@field bonus [number, number] The least and the most that its bonuses come to.
---@field leaning "attack"|"defence" The profile that it suits.
---@field line? string What the bot says as it takes a place.
---@field suits? fun(offer: Offer): number|nil From 0 to 1, or nil if the bot cannot do it. Its skill if absent.
---@field bonuses? fun(offer: Offer): table<string, number> Bonuses of its own, by name, on top of that range.
---@field steer fun(offer: Offer, self: Task) Gives the pilot its orders.

---@param kind ObjectiveKind
---@param offer Offer
---@return table<string, number>|nil bonuses Nil if the bot cannot take it.
local function bonuses_for(kind, offer)
  local suited = bot.profile.skill
  if kind.suits then
    suited = kind.suits(offer)
  end
  if not suited or offer.only and offer.only ~= bot.team.idx then
    return nil
  end
  local range, offense = kind.bonus[2] - kind.bonus[1], bot.profile.offense
  local nearness = math.max(0, 1 - vector.distance(offer.pos, bot.flight.pos) / FAR_M)
  local bonuses = {
    assigned = kind.bonus[1],
    near = range * NEAR_SHARE * nearness // 1,
    leaning = range * LEANING_SHARE * (kind.leaning == "attack" and offense or 1 - offense) // 1,
    suited = range * SUITED_SHARE * suited // 1,
    orders = offer.bonus,
  }
  for name, bonus in pairs(kind.bonuses and kind.bonuses(offer) or {}) do
    bonuses[name] = bonus // 1
  end
  return bonuses
end

---@param kind ObjectiveKind
---@return Task
return function(kind)
  -- `serves` tells the team that the bot is still at work on its place.
  local task = bot.task({ name = kind.name, base = kind.base, serves = kind.name })

  ---@return Offer|nil
  local function place()
    local offer = bot.team.place
    return offer and offer.kind == kind.name and offer or nil
  end

  --- Says what each offer of this kind is worth.
  ---@param base number
  local function price_offers(base)
    for _, offer in ipairs(bot.team.offers) do
      local bonuses = offer.kind == kind.name and base > 0 and bonuses_for(kind, offer)
      if bonuses then
        offer.bid = base
        for _, bonus in pairs(bonuses) do
          offer.bid = offer.bid + bonus
        end
      end
    end
  end

  function task:weight()
    if self.priced ~= bot.team.offers then
      self.priced = bot.team.offers
      price_offers(self.base)
    end
    local offer = place()
    local bonuses = offer and bonuses_for(kind, offer)
    return bonuses and self.base or 0, bonuses
  end

  function task:assume()
    local offer = place()
    if kind.line and offer.id ~= self.announced then
      self.announced = offer.id
      bot.team.say(kind.line, offer.name)
    end
  end

  function task:steer()
    local offer = place()
    if offer then
      kind.steer(offer, self)
    end
  end

  return task
end
