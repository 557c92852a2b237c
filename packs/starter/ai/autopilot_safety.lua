-- What the autopilot watches, ten times a second: how hard it can pull, and whether it must pull up.
--
-- A script knows the ground only straight below. So a rising slope is assumed to go on rising, and a
-- peak is remembered for a while, since a turning aircraft soon comes back to it.

local GRAVITY_MPS2 = 9.80665
--- The g that a poor wing gains for each radian of angle of attack and each pascal.
local POOR_LIFT_SLOPE = 0.8e-3

local LOOK_AHEAD_S = 5
local MOST_RISE_AHEAD_M = 700
local PEAK_FADE_MPS = 20
--- The pull-up starts when the dive would bottom out below one share of the clearance, and ends above the other.
local PULL_UP_SHARE, RELEASE_SHARE = 0.6, 0.8

local max, min = math.max, math.min

---@param flight Flight
---@param limits Limits
return function(flight, limits)
  local last_ground, rise_mps, peak = nil, 0, -math.huge
  local last_hp, last_loss_s = 0, -math.huge
  local safety = {}

  ---@param seconds number Since the last call.
  local function guess_terrain(seconds)
    local ground = flight.altitude - flight.height
    rise_mps = rise_mps + 0.3 * ((ground - (last_ground or ground)) / seconds - rise_mps)
    last_ground = ground
    peak =
      max(ground + min(max(rise_mps, 0) * LOOK_AHEAD_S, MOST_RISE_AHEAD_M), peak - PEAK_FADE_MPS * seconds)
    flight.terrain = peak
  end

  --- The height that rolling upright and pulling level would cost.
  ---@param pull_g number
  local function height_to_recover(pull_g)
    local sink, speed = -flight.climb, flight.speed
    if sink <= 0 then
      return 0
    end
    local delay_s = 0.6 + math.abs(flight.bank) / (flight.airframe_g > 3 and 1.8 or 0.8)
    local radius = speed * speed / (GRAVITY_MPS2 * max(0.8 * pull_g - 1, 0.4))
    return sink * delay_s + radius * (1 - math.sqrt(max(0, 1 - sink * sink / (speed * speed))))
  end

  ---@param seconds number Since the last call.
  function safety.watch(seconds)
    local wing_g = flight.g + (limits.aoa - flight.aoa) * POOR_LIFT_SLOPE * flight.pressure
    local pull_g = min(wing_g, flight.airframe_g)
    flight.wing_g = wing_g
    guess_terrain(seconds)

    local clearance = limits.clearance
    local lowest = flight.altitude - height_to_recover(pull_g) - peak
    flight.margin = lowest - PULL_UP_SHARE * clearance
    flight.pulling_up = clearance > 0
      and lowest < clearance * (flight.pulling_up and RELEASE_SHARE or PULL_UP_SHARE)
    flight.available_g = flight.pulling_up and pull_g or min(pull_g, limits.g)
  end

  --- Overstress costs 6 points for each g too many, every half second exactly. No gun keeps that beat.
  ---@param hp number
  function safety.note_damage(hp)
    local loss = last_hp - hp
    last_hp = hp
    if loss > 0 then
      local rated_g = flight.g - loss / 6
      if math.abs(flight.time - last_loss_s - 0.5) < 0.01 and rated_g > 1.5 then
        flight.airframe_g = min(flight.airframe_g, rated_g)
      end
      last_loss_s = flight.time
    end
  end

  return safety
end
