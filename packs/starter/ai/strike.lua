-- A whole ground-attack sortie. It takes off if it is parked, searches with its own sensors, and
-- attacks what it finds with bombs, rockets and the gun. When nothing is left it goes home and lands.
--
-- Try: change the order in `choose_store`, or the height that the passes start from.

local autopilot = require("autopilot")
local dev = require("dev")
local dive_bomb = require("strike_bombing")
local ground_attack = require("ground_attack")
local landing = require("landing")
local runway = require("runway")
local takeoff = require("takeoff")
local tracks = require("tracks")
local vector = require("vector")

--- The game does not tell a script what it carries. There it strafes, unless you list its stores
--- here, such as { station = 3, type = "bomb", rounds = 1 }.
local GAME_STORES = { { station = 0, type = "gun", rounds = math.huge } }
local GAME_BOMB = { max_range = 600, blast_radius = 35 }

local SPEED_MPS, CLEARANCE_M = 200, 200
--- A slow, steep pass keeps the target in the gun's reach for long enough to destroy it.
local STRAFING_SPEED_MPS, STRAFING_ROLL_IN_M = 150, 2100
local SEARCH_HEIGHT_M, STRAIGHT_ON_S, FIRST_RADIUS_M, SPIRAL_GAP_M = 1200, 60, 4000, 10000
local LAST_LOOK_RADIUS_M, LAST_LOOK_S = 4000, 30
local PULL_OFF_S, HOME_WITHIN_M = 5, 100000

local flight = autopilot.flight
local next_tick = ground_attack.next_tick

---@return Track|nil
local function nearest_target()
  return tracks.nearest(tracks.is_enemy_on_surface)
end

--- Flies on for a while, and then in a widening spiral, until something shows.
---@param straight_on_s number
---@param anticlockwise boolean
local function search(straight_on_s, anticlockwise)
  dev.mode("search")
  local centre, start_s = flight.pos, flight.time
  autopilot.hold_turn(0)
  while not nearest_target() do
    local spiral_s = flight.time - start_s - straight_on_s
    if spiral_s > 0 then
      autopilot.orbit(
        centre,
        math.sqrt(FIRST_RADIUS_M ^ 2 + SPIRAL_GAP_M * SPEED_MPS * spiral_s / math.pi),
        anticlockwise
      )
    end
    autopilot.hold_altitude(flight.terrain + SEARCH_HEIGHT_M)
    next_tick()
  end
end

--- The next target: one that it holds or remembers, or one that shows while it circles the last.
---@param last Vector
---@return Track|nil
local function look_again(last)
  local until_s = flight.time + LAST_LOOK_S
  while not nearest_target() and flight.time < until_s do
    dev.mode("search", "last look")
    autopilot.orbit(last, LAST_LOOK_RADIUS_M)
    next_tick()
  end
  return nearest_target()
end

--- The heavy stores go first, since the aircraft flies better without them.
---@return Store|nil
local function choose_store()
  local stores = sortie and sortie.stores() or GAME_STORES
  for _, wanted in ipairs({ "bomb", "rocket", "gun" }) do
    for _, store in ipairs(stores) do
      if store.type == wanted and store.rounds > 0 then
        return store
      end
    end
  end
  return nil
end

--- One pass, from lining up to climbing away.
---@param target Track
---@param store Store
local function attack(target, store)
  local height_m = dev.param("pattern height (m)", 900, 500, 1500)
  autopilot.hold_speed(store.type == "gun" and STRAFING_SPEED_MPS or SPEED_MPS)
  ground_attack.line_up(target, height_m)
  if store.type == "bomb" then
    local bomb = sortie and sortie.envelope(store.station) or GAME_BOMB
    dive_bomb(target, store.station, bomb.max_range, bomb.blast_radius)
  elseif store.type == "rocket" then
    ground_attack.dive(target, store.station, store.rounds)
  else
    ground_attack.dive(target, nil, nil, STRAFING_ROLL_IN_M)
  end
  -- Only the list for the game needs this: it is spent one station to a pass.
  store.rounds = store.type == "gun" and store.rounds or 0

  dev.mode("pull off")
  autopilot.hold_turn(0)
  autopilot.hold_altitude(guidance.altitude(target.pos) + height_m)
  for _ = 1, PULL_OFF_S * 60 do
    next_tick()
  end
end

---@param state State
function ai_main(state)
  autopilot.update(state)
  local home, parked = runway.nearest(flight.pos), takeoff.is_parked()
  if parked then
    home = runway.under(flight.pos, flight.quat)
    takeoff.fly(home)
  end
  autopilot.limits.bank, autopilot.limits.clearance = math.rad(75), CLEARANCE_M
  autopilot.hold_speed(SPEED_MPS)
  search(parked and 0 or STRAIGHT_ON_S, home.side < 0)

  local target, store = nearest_target(), choose_store()
  while target and store do
    attack(target, store)
    target, store = look_again(target.pos), choose_store()
  end
  print(store and "no targets left" or "nothing left to fire")

  if vector.distance(flight.pos, home.threshold) < HOME_WITHIN_M then
    landing.fly(home)
    landing.park()
  end
  dev.mode("hold")
  autopilot.orbit(flight.pos, LAST_LOOK_RADIUS_M)
  while true do
    next_tick()
  end
end
