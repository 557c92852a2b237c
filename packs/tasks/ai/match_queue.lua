-- A team's objective queue. It offers its open objectives by radio, the bots bid, and each place goes
-- to the highest bidder. A bot holds one place, until it dies, stops bidding or is well outbid.

assert(sortie, "A queue needs Sortie's radio.")

--- A holder's bid counts for this much more, so that places do not change hands as bots move about.
local TENURE = 120

--- Anything that an objective can be about: a site, a flag, a bot, a point. Its fields may change.
---@alias Target { name: string, pos: Vector, vel?: Vector, idx?: integer }

---@class Objective
---@field kind string The name of the task that flies it.
---@field target Target
---@field places? integer 1 if absent.
---@field bonus? number Added to every bid.
---@field open? fun(): any Whether it is on offer just now. Always, if absent.
---@field may_take? fun(member: Member): any Whether a bot may have a place. Any may, if absent.
---@field amend? fun(offer: Offer) Changes the offer before it goes out.

---@class Queue
---@field side string
---@field objectives Objective[]
---@field held table<string, string> The id of the objective in which each bot has a place, by the bot's name.
---@field added integer How many objectives it has ever had.
local Queue = {}
Queue.__index = Queue

---@param objective Objective
---@return Objective
function Queue:add(objective)
  self.added = self.added + 1
  objective.id, objective.places = tostring(self.added), objective.places or 1
  self.objectives[#self.objectives + 1] = objective
  return objective
end

--- Withdraws every objective that is about a target.
---@param target Target
function Queue:remove(target)
  for place = #self.objectives, 1, -1 do
    if self.objectives[place].target == target then
      table.remove(self.objectives, place)
    end
  end
end

--- Takes an entry of a data file. It adjusts the objective of that kind and target, or adds one.
---@param listed { kind: string, target: string, places?: integer, bonus?: number }
---@param target Target|nil
function Queue:list(listed, target)
  local objective
  for _, known in ipairs(self.objectives) do
    objective = known.kind == listed.kind and known.target.name == listed.target and known or objective
  end
  if not (objective or target) then
    error(
      ('the objective "%s" names "%s", which is no site, and gives no pos'):format(listed.kind, listed.target),
      0
    )
  end
  objective = objective or self:add({ kind = listed.kind, target = target })
  objective.places, objective.bonus = listed.places or objective.places, listed.bonus
end

---@param objective Objective
---@return Offer
local function offer_of(objective)
  local target = objective.target
  local offer = {
    id = objective.id,
    kind = objective.kind,
    bonus = objective.bonus,
    name = target.name,
    pos = target.pos,
    vel = target.vel,
    idx = target.idx,
    holders = {},
  }
  if objective.amend then
    objective.amend(offer)
  end
  return offer
end

--- An open objective, while its places are being awarded.
---@alias Row { offer: Offer, places: integer, may_take: function|nil, names: string[], strength: number, order: integer }

---@param a { strength: number, order: integer }
---@param b { strength: number, order: integer }
---@return boolean
local function is_stronger(a, b)
  return a.strength > b.strength or a.strength == b.strength and a.order < b.order
end

--- Every bid for an open objective, the strongest first.
---@private
---@param rows Row[]
---@param bidders Member[]
---@return { member: Member, row: Row, bid: number, strength: number, order: integer }[]
function Queue:claims(rows, bidders)
  local claims = {}
  for _, member in ipairs(bidders) do
    for _, row in ipairs(rows) do
      local bid = member.bids[row.offer.id]
      local allowed = bid and (not row.may_take or row.may_take(member))
      if allowed and (row.offer.only or member.idx) == member.idx then
        local tenure = self.held[member.name] == row.offer.id and TENURE or 0
        claims[#claims + 1] =
          { member = member, row = row, bid = bid, strength = bid + tenure, order = #claims }
      end
    end
  end
  table.sort(claims, is_stronger)
  return claims
end

---@private
---@param rows Row[]
function Queue:show(rows)
  local board = { { "Objective", "Target", "Best bid", "Places", "Held by" } }
  table.sort(rows, is_stronger)
  for _, row in ipairs(rows) do
    local places, bid =
      ("%d of %d"):format(#row.names, row.places), row.strength > 0 and math.floor(row.strength) or ""
    board[#board + 1] = { row.offer.kind, row.offer.name, bid, places, table.concat(row.names, ", ") }
  end
  sortie.board(self.side .. " objectives", self.added > 0 and board or nil)
end

--- Awards the places, and tells the team.
---@param bidders Member[]
---@param supplies Vector[] The team's working supply points.
function Queue:update(bidders, supplies)
  local rows, offers, held = {}, {}, {}
  for order, objective in ipairs(self.objectives) do
    if objective.places > 0 and (not objective.open or objective.open()) then
      offers[#offers + 1] = offer_of(objective)
      rows[#offers] = {
        offer = offers[#offers],
        places = objective.places,
        may_take = objective.may_take,
        names = {},
        strength = 0,
        order = order,
      }
    end
  end
  for _, claim in ipairs(self:claims(rows, bidders)) do
    local member, row = claim.member, claim.row
    row.strength = math.max(row.strength, claim.bid)
    if not held[member.name] and #row.names < row.places then
      held[member.name], row.offer.holders[member.idx] = row.offer.id, true
      row.names[#row.names + 1] = member.name
    end
  end
  self.held = held
  sortie.send("queue", { offers = offers, supplies = supplies }, self.side)
  self:show(rows)
end

---@param side string
---@return Queue
return function(side)
  return setmetatable({ side = side, objectives = {}, held = {}, added = 0 }, Queue)
end
