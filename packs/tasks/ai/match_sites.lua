-- The things on the ground that a match cares about, found among the mission's objects by their types.
--
--   a supply point   heals, rearms and refuels the bots that fly through its ring, and is where they spawn
--   a generator      powers its side's turrets: with none standing, they hold fire
--   a turret         shoots
--
-- A wrecked site can be repaired. A supply point also rebuilds itself, so that no team is out for good.

-- sortie: allow-file ground-truth
assert(sortie, "A match needs Sortie.")

local vector = require("vector")

local ROLES = { ["tasks:supply"] = "supply", ["tasks:generator"] = "generator", ["tasks:turret"] = "turret" }

local RING_M, RING_BELOW_M = 400, 300
local BETWEEN_SERVICES_S = 5
--- A bot mends this share of a site, or of a teammate, each second.
local REPAIR_RATE, SUPPLY_REBUILD_RATE = 0.08, 1 / 60
local SITE_REACH_M, WINGMAN_REACH_M = 1600, 400
local NEEDS_REPAIR_BELOW = 0.9

---@class Site: MissionObject
---@field role "supply"|"generator"|"turret"
---@field name string Its id in the mission, however often it is rebuilt.
---@field health number 0 to 1. While it is a wreck, how far the rebuilding has got.
---@field powered boolean
---@field permanent boolean|nil Once wrecked, it cannot be rebuilt.
---@field wrecked_by string|nil The name of whoever last did.
---@field ring Vector|nil Of a supply point.

---@param match Match
return function(match)
  ---@type { all: Site[] }
  local sites = { all = {} }
  local turrets_on = true

  ---@param team Team
  ---@param role string
  ---@return Site[]
  local function sites_of(team, role)
    local found = {}
    for _, site in ipairs(sites.all) do
      found[#found + 1] = site.role == role and site.faction == team.faction and site or nil
    end
    return found
  end

  ---@param site Site
  local function show(site)
    local text = not site.idx and site.name .. ": wrecked"
      or not site.powered and "no power"
      or site.ring and "supplies"
    local radius = site.ring and site.idx and RING_M
    sortie.marker(
      site.name,
      { pos = site.ring or site.pos, text = text or "", faction = site.faction, radius = radius }
    )
  end

  --- Switches each turret on or off, as its side's generators stand or fall.
  local function route_power()
    for _, team in ipairs(match.teams) do
      local generators = sites_of(team, "generator")
      local powered = #generators == 0
      for _, generator in ipairs(generators) do
        powered = powered or generator.idx ~= nil
      end
      powered = powered and turrets_on
      for _, turret in ipairs(sites_of(team, "turret")) do
        if turret.idx and turret.powered ~= powered then
          turret.powered = powered
          sortie.set_controller(turret.idx, powered and turret.ai or "lua stand_by")
          show(turret)
        end
      end
    end
  end

  --- Switched off, no turret fires, whatever its generators do.
  ---@param on boolean
  function sites.switch_turrets(on)
    if on ~= turrets_on then
      turrets_on = on
      route_power()
    end
  end

  --- Finds the sites among the mission's objects.
  function sites.survey()
    for _, site in ipairs(match.objects) do
      if ROLES[site.type] then
        site.role, site.name, site.entity, site.health, site.powered =
          ROLES[site.type], site.id, site.id, 1, true
        site.ring = site.role == "supply" and vector.at_altitude(site.pos, match.altitude - RING_BELOW_M)
          or nil
        sites.all[#sites.all + 1] = site
        show(site)
      end
    end
  end

  ---@param name string
  ---@return Site|nil
  function sites.find(name)
    for _, site in ipairs(sites.all) do
      if site.name == name then
        return site
      end
    end
  end

  --- Where a team spawns.
  ---@param team Team
  ---@return Site
  function sites.base_of(team)
    return sites_of(team, "supply")[1]
      or error(('the side "%s" has no tasks:supply to spawn at'):format(team.side), 0)
  end

  ---@param team Team
  ---@return Vector[]
  function sites.supplies_of(team)
    local rings = {}
    for _, site in ipairs(sites_of(team, "supply")) do
      rings[#rings + 1] = site.idx and site.ring
    end
    return rings
  end

  --- Offers every team the wrecking of the others' sites, and the care of its own.
  function sites.add_objectives()
    for _, site in ipairs(sites.all) do
      ---@return integer|nil
      local function standing()
        return site.idx
      end
      ---@return boolean
      local function damaged()
        site.mending = site.health < (site.mending and 1 or NEEDS_REPAIR_BELOW) or not site.idx
        return site.mending
      end
      local own = {
        generator = { ["repair generator"] = damaged, ["defend generator"] = standing },
        turret = { ["repair turret"] = damaged },
        supply = {},
      }
      local theirs = {
        generator = { ["attack generator"] = standing },
        turret = { ["mortar turret"] = standing, ["laze object"] = standing },
        supply = { ["attack inventory"] = standing },
      }
      for _, team in ipairs(match.teams) do
        for kind, open in pairs((team.faction == site.faction and own or theirs)[site.role]) do
          team.queue:add({ kind = kind, target = site, open = open })
        end
      end
    end
  end

  ---@param idx integer
  ---@param share number
  local function heal(idx, share)
    local state = get_entity(idx)
    if state then
      sortie.heal(idx, share * state.max_hp)
    end
  end

  ---@param site Site
  local function build(site)
    site.idx = sortie.spawn(site)
    site.entity, site.health, site.powered = site.idx and sortie.name(site.idx), 1, true
    show(site)
  end

  --- Gives every site of one team to the other, as new.
  ---@param first Team
  ---@param second Team
  function sites.swap(first, second)
    for _, site in ipairs(sites.all) do
      local owner = site.faction == first.faction and second or site.faction == second.faction and first
      if owner then
        if site.idx then
          world.despawn(site.idx)
        end
        site.side, site.faction = owner.side, owner.faction
        build(site)
      end
    end
    route_power()
  end

  ---@param site Site
  ---@param share number
  local function mend(site, share)
    if site.idx then
      return heal(site.idx, share)
    end
    site.health = site.permanent and 0 or site.health + share
    if site.health >= 1 then
      build(site)
      match.announce("%s is rebuilt", site.name)
      route_power()
    end
  end

  --- One pass of a bot's work on a site or a bot of its own side, if it is near enough.
  ---@param name string
  ---@param member Member
  function sites.repair(name, member)
    local site, wingman = sites.find(name), match.roster.named(name)
    if
      site
      and site.faction == member.team.faction
      and vector.distance(site.pos, member.pos) < SITE_REACH_M
    then
      mend(site, REPAIR_RATE * match.pass_s)
    elseif wingman and wingman ~= member and wingman.team == member.team then
      if vector.distance(wingman.pos, member.pos) < WINGMAN_REACH_M then
        heal(wingman.idx, REPAIR_RATE * match.pass_s)
      end
    end
  end

  ---@param death Death
  function sites.note_death(death)
    for _, site in ipairs(sites.all) do
      if site.entity == death.name then
        site.idx, site.health, site.wrecked_by = nil, 0, death.by
        match.announce("%s is wrecked", site.name)
        sortie.send("down", { idx = death.idx }, "all")
        show(site)
        route_power()
      end
    end
  end

  ---@param member Member
  function sites.resupply(member)
    sortie.heal(member.idx)
    sortie.rearm(member.idx)
    sortie.refuel(member.idx)
    sortie.send("supplied", nil, member.idx)
  end

  ---@param site Site
  local function serve(site)
    for _, member in ipairs(match.roster.near(site.ring, RING_M)) do
      if
        member.team.faction == site.faction
        and match.time > (member.served_s or -math.huge) + BETWEEN_SERVICES_S
      then
        member.served_s = match.time
        sites.resupply(member)
      end
    end
  end

  function sites.update()
    for _, site in ipairs(sites.all) do
      local state = site.idx and get_entity(site.idx)
      if state then
        site.health = state.hp / state.max_hp
      end
      if site.ring and state then
        serve(site)
      elseif site.ring and not site.idx then
        mend(site, SUPPLY_REBUILD_RATE * match.pass_s)
      end
    end
  end

  return sites
end
