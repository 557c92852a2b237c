-- What a pilot says on the radio, by its skill class. `%s` stands for whatever the line is about.

---@type table<string, table<string, string>>
return {
  rookie = {
    wilco = "Yes, right away: %s!",
    done = "I did it: %s!",
    unable = "Sorry, I can't: %s!",
    carry_on = "Okay, back to what I was doing!",
    complain = "%s, that's me you're hitting!",
    betrayed = "%s is trying to kill me!",
  },
  regular = {
    wilco = "Wilco: %s.",
    done = "Order carried out: %s.",
    unable = "Unable: %s.",
    carry_on = "Resuming my orders.",
    complain = "%s, check your fire.",
    betrayed = "%s is firing on me. Defending myself.",
  },
  veteran = {
    wilco = "On it: %s.",
    done = "That's done: %s.",
    unable = "Can't be done: %s.",
    carry_on = "Back to work.",
    complain = "Same side, %s.",
    betrayed = "You were warned, %s.",
  },
  ace = {
    wilco = "Copy: %s.",
    done = "Done: %s.",
    unable = "Negative: %s.",
    carry_on = "Carrying on.",
    complain = "Once, %s.",
    betrayed = "Bad choice, %s.",
  },
}
