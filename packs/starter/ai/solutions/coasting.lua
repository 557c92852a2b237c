-- Hold your course for 55 s, and then catch the bandit.

local autopilot = require("autopilot")
local dev = require("dev")
local vector = require("vector")

local RELEASED_AT_S = 55

---@type Contact|nil
local last
local seen_at = 0

---@param state State
---@return Controls
function compute_control(state)
  local flight = autopilot.update(state)
  for _, contact in ipairs(detected_contacts()) do
    if contact.reacted and contact.faction ~= state.faction then
      last, seen_at = contact, flight.time - contact.age_s
    end
  end

  if last then
    local guess = vector.add_scaled(last.pos, last.vel, flight.time - seen_at)
    dev.point(guess, "orange")
    dev.plot("age of the sighting (s)", flight.time - seen_at)
    dev.plot("range to the guess (m)", vector.distance(flight.pos, guess))
    if flight.time > RELEASED_AT_S then
      autopilot.limits.bank = math.rad(75)
      autopilot.steer_to(guess)
      autopilot.hold_speed(340)
    end
  end
  return autopilot.controls()
end
