-- What bots say on the radio. `%s` stands for whatever the line is about.
--
-- Try: add a voice, and give it to a bot in `bot_profiles`. What a voice lacks is said formally.

--- Of a profile's `voice_pitch`.
local SHOUTS_AT, MUTTERS_AT = 1.2, 0.8

---@type table<string, table<string, string>>
local voices = {
  formal = {
    attack = "Proceeding against %s.",
    defend = "Taking station at %s.",
    repair = "Commencing repairs to %s.",
    escort = "Joining on %s.",
    mark = "Marking %s.",
    has_flag = "I have the flag. Request cover.",
    captured = "Flag delivered.",
    returned = "Our flag is secure.",
    supply = "Withdrawing to resupply.",
    taunt = "Splash one.",
    warn = "Enemy inbound on my station.",
    cover = "Carrier under attack. Request cover.",
    collect = "Recovering %s.",
    bank = "Proceeding to the nexus.",
    wilco = "Wilco: %s.",
    done = "Order carried out: %s.",
    unable = "Unable: %s.",
    carry_on = "Resuming own duties.",
  },
  cocky = {
    attack = "Leave %s to me.",
    defend = "Nobody gets near %s today.",
    repair = "Who broke %s this time?",
    escort = "Relax, %s, I'm here.",
    mark = "Even you can hit %s now.",
    has_flag = "Borrowing this.",
    captured = "Too easy.",
    returned = "That's ours, thanks.",
    supply = "Back in a minute. Save me some.",
    taunt = "Was that your best?",
    warn = "Company. They picked the wrong door.",
    cover = "I've got admirers. Anyone?",
    collect = "Finders keepers: %s.",
    bank = "Time to cash in.",
    wilco = "Sure, boss: %s. Watch this.",
    done = "Done: %s. Anything hard?",
    unable = "Not even I can: %s.",
    carry_on = "Back to the fun, then.",
  },
  grim = {
    attack = "On %s.",
    defend = "Holding %s.",
    repair = "Patching %s.",
    escort = "With you, %s.",
    mark = "Lit: %s.",
    has_flag = "Got it. Running.",
    captured = "One more.",
    returned = "Flag's home.",
    supply = "Dry. Going back.",
    taunt = "Next.",
    warn = "They're here.",
    cover = "Need cover.",
    collect = "Taking %s.",
    bank = "Cashing in.",
    wilco = "Copy: %s.",
    done = "Done: %s.",
    unable = "No: %s.",
    carry_on = "Carrying on.",
  },
  eager = {
    attack = "I'll go for %s!",
    defend = "I can watch %s!",
    repair = "I can fix %s!",
    escort = "Right behind you, %s!",
    mark = "There's %s, right there!",
    has_flag = "I've got it, I've got it!",
    captured = "We scored!",
    returned = "Got our flag back!",
    supply = "I need a top-up!",
    taunt = "Did you see that?",
    warn = "They're coming, they're coming!",
    cover = "Help, they're on me!",
    collect = "I'll get %s!",
    bank = "Off to the nexus!",
    wilco = "Right away: %s!",
    done = "I did it: %s!",
    unable = "Sorry, I can't: %s!",
    carry_on = "Okay, back to work!",
  },
}

--- A line as this bot would say it. A key that no voice has is said as it stands.
---@param profile Profile
---@param key string
---@param subject? string
---@return string
return function(profile, key, subject)
  local voice = voices[profile.voice] or voices.formal
  local line = (voice[key] or voices.formal[key] or key):format(subject)
  return profile.voice_pitch >= SHOUTS_AT and line:upper()
    or profile.voice_pitch <= MUTTERS_AT and line:lower()
    or line
end
