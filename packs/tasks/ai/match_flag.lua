-- A flag. It hangs in the air over its stand until a bot flies through it, and hangs where that bot dies.

assert(sortie, "A flag needs Sortie.")

local vector = require("vector")

local TOUCH_M = 300
local RETURNS_AFTER_S = 40
local LEAST_HEIGHT_M = 600

---@param match Match
---@param name string
---@param stand Vector On the ground or above it.
---@param faction integer 0 for a flag that is nobody's.
return function(match, name, stand, faction)
  ---@class Flag: Target
  ---@field carrier Member|nil
  ---@field dropped_s number|nil When it was dropped, while it hangs away from home.
  ---@field waiting string|nil The name of a carrier that is home with it, and may not yet capture.
  ---@field left_s number When it last left home.
  local flag =
    { left_s = 0, name = name, faction = faction, home = vector.at_altitude(stand, match.altitude) }

  ---@param pos Vector
  ---@param carrier Member|nil
  ---@param dropped_s number|nil
  local function put(pos, carrier, dropped_s)
    flag.pos, flag.carrier, flag.dropped_s, flag.waiting = pos, carrier, dropped_s, nil
    sortie.marker(name, {
      pos = pos,
      idx = carrier and carrier.idx,
      text = carrier and "" or dropped_s and name .. ", dropped" or name,
      faction = faction,
      flag = true,
      radius = not carrier and TOUCH_M or nil,
    })
    local away = carrier or dropped_s
    sortie.marker(
      name .. " stand",
      away and { pos = flag.home, text = "", faction = faction, radius = TOUCH_M } or nil
    )
  end

  ---@return boolean
  function flag.is_home()
    return not flag.carrier and not flag.dropped_s
  end

  ---@param member Member
  ---@return boolean
  function flag.is_at_stand(member)
    return vector.distance(member.pos, flag.home) < TOUCH_M
  end

  function flag.send_home()
    put(flag.home)
  end

  --- A flag comes with repairs and fresh flares, or few carriers would get far.
  ---@param member Member
  function flag.give_to(member)
    flag.left_s = flag.is_home() and match.time or flag.left_s
    put(member.pos, member)
    match.sites.resupply(member)
    match.announce("%s takes the %s", member.profile.name, name)
    sortie.send("credit", "has_flag", member.idx)
  end

  --- The bots that are touching it. Nobody touches a flag that is carried.
  ---@return Member[]
  function flag.touchers()
    return flag.carrier and {} or match.roster.near(flag.pos, TOUCH_M)
  end

  --- For an objective about whoever carries it.
  ---@param offer Offer
  function flag.name_carrier(offer)
    local carrier = flag.carrier
    offer.name, offer.idx, offer.pos, offer.vel = carrier.profile.name, carrier.idx, carrier.pos, carrier.vel
  end

  table.insert(match.on_death, function(member, killer, death)
    if member == flag.carrier then
      local altitude = math.max(guidance.altitude(death.pos), sortie.elevation(death.pos) + LEAST_HEIGHT_M)
      put(vector.at_altitude(death.pos, altitude), nil, match.time)
      local fate = killer and "is shot down by " .. killer.profile.name
        or death.by and "is shot down"
        or "crashes"
      match.announce("%s %s, and drops the %s", member.profile.name, fate, name)
    end
  end)

  table.insert(match.rules, function()
    if flag.dropped_s and match.time - flag.dropped_s > RETURNS_AFTER_S then
      match.announce("The %s goes home by itself", name)
      flag.send_home()
    end
  end)

  table.insert(match.flags, flag)
  flag.send_home()
  return flag
end
