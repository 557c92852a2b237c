-- Circles behind a ridge, where no radar in the valley can see it, until its side goes to war. Then it
-- comes over the top and turns into the ace.
--
-- Try: wait higher than the ridge, or switch terrain masking off, and watch blue's contacts.

local autopilot = require("autopilot")
local dev = require("dev")
local vector = require("vector")

local ANCHOR = vector.from_geodetic(46.5, 152.0, 0)
local HIDE = vector.offset(ANCHOR, 11500, 10500, 1700)
local KILL_ZONE = vector.offset(ANCHOR, -1000, 13000, 3000)

-- The ace is a whole script, so requiring it defines `compute_control`. Keep that, and define our own.
require("ace")
local fight = compute_control
local fighting = false

---@param own_faction integer
local function sees_enemy(own_faction)
  for _, contact in ipairs(detected_contacts()) do
    if contact.reacted and contact.category == "air_vehicle" and contact.faction ~= own_faction then
      return true
    end
  end
  return false
end

---@param state State
---@param tick integer
---@param dt number
---@return Controls
function compute_control(state, tick, dt)
  if fighting then
    return fight(state, tick, dt)
  end
  autopilot.update(state)

  if world.get_alert_level("red") ~= "war_state" then
    dev.mode("hide")
    autopilot.orbit(HIDE, 1600, true)
    autopilot.hold_altitude(guidance.altitude(HIDE))
    autopilot.hold_speed(190)
  else
    dev.mode("pounce", "", "the director's signal")
    autopilot.fly_to(KILL_ZONE)
    autopilot.hold_speed(300)
    fighting = sees_enemy(state.faction) or vector.distance(state.pos, KILL_ZONE) < 2000
  end
  return autopilot.controls()
end
