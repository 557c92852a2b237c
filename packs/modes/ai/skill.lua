-- Skill classes. A mission sets them under `data.skill`, and a script with `skill.set`.

if SHARED_SKILL then
  return SHARED_SKILL
end

--- `aim_error` is in radians. `reaction_s` passes before it fires on a new target or dodges a shot.
--- `evasion` is the chance, each second, that it breaks off when an enemy is on its tail.
--- `links_within` is the share of its guns' range within which it fires them together.
local CLASSES = {
  rookie = { aim_error = 0.035, reaction_s = 1.2, evasion = 0.15, links_within = 0.2 },
  regular = { aim_error = 0.018, reaction_s = 0.7, evasion = 0.35, links_within = 0.35 },
  veteran = { aim_error = 0.009, reaction_s = 0.4, evasion = 0.6, links_within = 0.5 },
  ace = { aim_error = 0.002, reaction_s = 0.1, evasion = 0.9, links_within = 0.65 },
}

---@class Skill
---@field name string
---@field aim_error number
---@field reaction_s number
---@field evasion number
---@field links_within number
local skill = {}

---@param name "rookie"|"regular"|"veteran"|"ace"
function skill.set(name)
  local class = CLASSES[name]
  if not class then
    return print(("There is no skill class '%s'. Use rookie, regular, veteran or ace."):format(name))
  end
  skill.name = name
  for key, value in pairs(class) do
    skill[key] = value
  end
end

skill.set("regular")

SHARED_SKILL = skill
return skill
