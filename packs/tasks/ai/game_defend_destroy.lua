-- Defend and Destroy. A side's generators and turrets are its targets. Each one that is wrecked scores for the other
-- side, and stays wrecked. The first side to wreck them all wins.
--
-- As targets fall, those that are left matter more: to the side that can finish, and to the side that can lose.

assert(sortie, "A game needs Sortie.")

local vector = require("vector")

--- What attacking gains once all but one of their targets are down, and defending once all but one of ours are.
local FINISHING, LAST_STAND = 200, 450
--- What attacking gains from a target that is nearly wrecked, and defending from an enemy within `RAIDED_M` of one.
local WEAKENED, RAIDED, RAIDED_M = 150, 200, 4000
local ATTACKERS_EACH = 2

---@type GameType
local defend_destroy = {}

--- How many of some targets are wrecked.
---@param targets Site[]
---@return integer
local function count_wrecked(targets)
  local wrecked = 0
  for _, site in ipairs(targets) do
    wrecked = wrecked + (site.idx and 0 or 1)
  end
  return wrecked
end

---@param owner Team
---@param enemy Team
---@param targets Site[] The owner's.
local function add_objectives(owner, enemy, targets)
  for _, site in ipairs(targets) do
    ---@return integer|nil
    local function standing()
      return site.idx
    end
    ---@param offer Offer
    local function amend(offer)
      offer.health, offer.fallen = site.health, count_wrecked(targets) / math.max(#targets - 1, 1)
    end
    site.permanent = true
    owner.queue:add({ kind = "defend target", target = site, open = standing, amend = amend })
    enemy.queue:add({
      kind = "destroy target",
      target = site,
      places = ATTACKERS_EACH,
      open = standing,
      amend = amend,
    })
  end
end

function defend_destroy.start(match)
  ---@type Site[][]
  local targets = { {}, {} }
  assert(#match.teams == 2, "defend and destroy needs two sides")
  for _, site in ipairs(match.sites.all) do
    if site.role ~= "supply" then
      table.insert(targets[site.faction], site)
    end
  end
  assert(
    #targets[1] > 0 and #targets[1] == #targets[2],
    "both sides need the same number of generators and turrets"
  )
  match.score_limit = #targets[1]
  local scored = {}

  for _, owner in ipairs(match.teams) do
    local enemy, own = match.teams[3 - owner.faction], targets[owner.faction]
    add_objectives(owner, enemy, own)
    table.insert(match.rules, function()
      for _, site in ipairs(own) do
        if not site.idx and not scored[site] then
          local wrecker = match.roster.named(site.wrecked_by)
          scored[site] = true
          match.score(enemy, 1, wrecker and wrecker.team == enemy and wrecker or nil)
        end
      end
    end)
  end
end

function defend_destroy.respawn(bot)
  local moves, objective = require("objective_moves"), require("objective")
  bot.add_all(require("task_stock"))
  bot.add(objective({
    name = "destroy target",
    base = 3500,
    bonus = { 100, 400 },
    leaning = "attack",
    line = "attack",
    suits = moves.can_strike,
    bonuses = function(offer)
      return { finishing = FINISHING * offer.fallen, weakened = WEAKENED * (1 - offer.health) }
    end,
    steer = moves.strike,
  }))
  bot.add(objective({
    name = "defend target",
    base = 3250,
    bonus = { 100, 400 },
    leaning = "defence",
    line = "defend",
    bonuses = function(offer)
      local raider = bot.senses.enemy_near(offer.pos, RAIDED_M)
      local near = raider and vector.distance(offer.pos, bot.flight.pos) < RAIDED_M
      return { ["last stand"] = LAST_STAND * offer.fallen, raided = near and RAIDED or 0 }
    end,
    steer = function(offer)
      moves.guard(moves.above(offer))
    end,
  }))
end

return defend_destroy
