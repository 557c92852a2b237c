-- Watches the border and answers each stage of an intrusion. A zone does nothing but report, so
-- every warning, scramble and declaration of war is this script's doing.
--
-- Try: start at "conflict", where the thresholds in zones/border.toml are far shorter.

local dev = require("dev")

local ZONE, AIRPORT = "border", "starter:haven"
local INTRUDER, STRAY = 0, 1

---@param idx integer
---@param stage string
---@param respond fun()
local function at_stage(idx, stage, respond)
  world.on_trigger(function()
    return world.get_zone_stage(idx, ZONE) == stage
  end, respond)
end

-- Sides start as enemies, and an enemy is "hostile" from the moment it enters.
world.set_relationship("blue", "red", "neutral")
world.set_relationship("blue", "green", "neutral")
world.set_relationship("red", "green", "neutral")
world.set_alert_level("blue", "peacetime")
world.set_music_state("patrol")

at_stage(STRAY, "warned", function()
  print("Light aircraft to the south-west, you are in restricted airspace. Turn back.")
  at_stage(STRAY, "clean", function()
    print("The light aircraft has kept away, and is forgotten.")
  end)
end)

at_stage(INTRUDER, "warned", function()
  print("Heavy aircraft to the south, you are in restricted airspace. Turn back.")
  dev.mode("warning", "", "the intruder has stayed inside")
  world.set_alert_level("blue", "elevated")
end)

-- The alert pair watch for this stage themselves. Two more go up behind them, to guard the field.
at_stage(INTRUDER, "intercept", function()
  print("No answer. Scramble, scramble, scramble!")
  dev.mode("scramble", "", "the intruder ignores the warning")
  rumble(0.4, 0.8, 1200)
  world.timer(5, function()
    atc.scramble(AIRPORT, "starter:skua", 2)
  end)
end)

at_stage(INTRUDER, "hostile", function()
  print("The intruder is declared hostile. Weapons free.")
  dev.mode("weapons free", "", "the intruder is still coming")
  world.set_relationship("blue", "red", "hostile")
  world.set_alert_level("blue", "conflict")
  world.set_music_state("combat")
end)

---@return Controls
function compute_control()
  return {}
end
