-- The named bots. A match fills its places from the top, one team after another, so neighbours are alike.
--
-- Try: add a bot of your own, and name it under `join` in a mission.

---@class Profile
---@field name string One word.
---@field skill? number 0 to 1; 0.5 if absent. It sets the aim, the g, the speed and the use of flares.
---@field offense? number 0 leans to defence and 1 to attack; 0.5 if absent.
---@field voice? string A key of `bot_voices`.
---@field voice_pitch? number 1 is level. At 1.2 and over the bot shouts, and at 0.8 and under it mutters.

---@type Profile[]
local profiles = {
  { name = "Vex", skill = 0.9, offense = 0.9, voice = "cocky", voice_pitch = 1.1 },
  { name = "Cinder", skill = 0.9, offense = 0.9, voice = "grim", voice_pitch = 0.9 },
  { name = "Bastion", skill = 0.7, offense = 0.1, voice = "formal" },
  { name = "Moss", skill = 0.7, offense = 0.1, voice = "grim", voice_pitch = 0.7 },
  { name = "Pip", skill = 0.4, offense = 0.7, voice = "eager", voice_pitch = 1.3 },
  { name = "Jinx", skill = 0.4, offense = 0.7, voice = "cocky", voice_pitch = 1.2 },
  { name = "Tinker", offense = 0.4, voice = "eager" },
  { name = "Ledger", offense = 0.4, voice = "formal" },
  { name = "Flint", skill = 0.6, offense = 0.6, voice = "grim" },
  { name = "Comet", skill = 0.6, offense = 0.6, voice = "eager", voice_pitch = 1.2 },
  { name = "Abbot", skill = 0.2, offense = 0.2, voice = "formal", voice_pitch = 0.8 },
  { name = "Dizzy", skill = 0.2, offense = 0.2, voice = "cocky" },
}

---@param who string|integer A name in any letter case, or a place in the list.
---@return Profile
function profiles.find(who)
  for place, profile in ipairs(profiles) do
    if who == place or profile.name:lower() == tostring(who):lower() then
      return profile
    end
  end
  error(('there is no bot "%s" among the %d of bot_profiles'):format(who, #profiles), 0)
end

--- A copy with every field filled in.
---@param profile Profile
---@return Profile
function profiles.complete(profile)
  return {
    name = profile.name,
    skill = math.max(0, math.min(profile.skill or 0.5, 1)),
    offense = profile.offense or 0.5,
    voice = profile.voice or "formal",
    voice_pitch = profile.voice_pitch or 1,
  }
end

return profiles
