-- Stages an ambush with the `world` table: it spawns the bait, waits for blue to take it, signals the
-- hidden fighters, and keeps the score. Timers and triggers do all of it, so the entry point is idle.
--
-- Try: spring the trap sooner or later with the slider, or spawn a second bait from a timer.

local dev = require("dev")
local vector = require("vector")

local BLUE, RED = { faction = 1, 0, 1 }, { faction = 2, 2, 3 } -- the fighters' indices
local BAIT_AT = vector.offset(vector.from_geodetic(46.5, 152.0, 2100), -1000, 17000)

--- A dead fighter's index may go to a missile, which has no side.
---@param team table
---@return State[]
local function survivors(team)
  local alive = {}
  for _, idx in ipairs(team) do
    local entity = get_entity(idx)
    if entity and entity.faction == team.faction then
      alive[#alive + 1] = entity
    end
  end
  return alive
end

local function bait_is_taken()
  local spring_m = dev.param("spring at (m)", 11000, 2000, 14000)
  for _, fighter in ipairs(survivors(BLUE)) do
    if vector.distance(fighter.pos, BAIT_AT) < spring_m then
      return true
    end
  end
  return false
end

--- Gives `winner` a point for each loss of `team`, and ends the mission at the last.
---@param team table
---@param winner table
---@param left integer
local function watch_losses(team, winner, left)
  world.on_trigger(function()
    return #survivors(team) < left
  end, function()
    world.score_objective(winner.faction)
    if left > 1 then
      watch_losses(team, winner, left - 1)
    elseif winner == BLUE then
      print("The ambush is broken.")
      world.set_music_state("success")
      world.mission_success()
    else
      print("The patrol is lost.")
      world.set_music_state("debrief")
      world.mission_failure()
    end
  end)
end

local function spring_the_trap()
  print("Bandits, coming over the ridge to the east!")
  dev.mode("sprung")
  world.set_alert_level("red", "war_state") -- the signal that `ambush_lurker` waits for
  world.set_music_state("combat")
  rumble(0.8, 0.3, 600)
end

world.timer(2, function()
  world.spawn("starter:tern", vector.offset(BAIT_AT, -3000, 0), 0, "red")
  print("Patrol, one slow contact up the valley. Go and look.")
  dev.mode("baited")
  world.on_trigger(bait_is_taken, spring_the_trap)
end)

world.set_music_state("patrol")
watch_losses(BLUE, RED, #BLUE)
watch_losses(RED, BLUE, #RED)

---@return Controls
function compute_control()
  return {}
end
