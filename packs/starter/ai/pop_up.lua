-- A helicopter comes in over the sea and waits behind a ridge. It rises until it sees its target, fires its missiles,
-- and drops out of sight again.
--
-- Try: lower `LOOKOUT_ALTITUDE_M` until the ridge is in the missiles' way.

local hover = require("hover")
local vector = require("vector")

local ANCHOR = vector.from_geodetic(46.5, 152, 0)
local HIDE = vector.offset(ANCHOR, 8300, -4950, 200)
local CAMP = vector.offset(ANCHOR, 6600, -2300)
local LOOKOUT_ALTITUDE_M = 520
local ARRIVED_M, STEADY_MPS = 15, 3
--- A missile leaves along the flight path, and droops, so it fires while it edges forward and up.
local EDGING_MPS, LOFT_MPS, EDGING_TICKS = 12, 2, 300
local RELOAD_TICKS, PATIENCE_TICKS = 120, 1500
local MISSILES = 2

---@type HoverFlight
local flight

---@param station? integer Fires from it.
local function next_tick(station)
  local controls = hover.controls()
  controls.weapon_station, controls.release = station, station ~= nil
  flight = hover.update(coroutine.yield(controls))
end

---@param point Vector
local function go_to(point)
  hover.fly_to(point)
  repeat
    next_tick()
  until vector.distance(flight.pos, point) < ARRIVED_M and flight.speed < STEADY_MPS
end

---@param side integer
---@return boolean
local function sees_enemy(side)
  for _, contact in ipairs(detected_contacts()) do
    if contact.reacted and contact.faction ~= side and contact.category == "ground_vehicle" then
      return true
    end
  end
  return false
end

---@param side integer
local function attack(side)
  local toward = vector.unit(vector.level(vector.sub(CAMP, flight.pos), flight.pos))
  hover.fly_at(vector.add_scaled(vector.scale(toward, EDGING_MPS), vector.up(flight.pos), LOFT_MPS))
  local station, ready_at = 0, EDGING_TICKS
  for tick = 1, PATIENCE_TICKS do
    if tick >= ready_at and sees_enemy(side) then
      next_tick(station)
      station, ready_at = station + 1, tick + RELOAD_TICKS
    else
      next_tick()
    end
    if station == MISSILES then
      return
    end
  end
end

---@param state State
function ai_main(state)
  flight = hover.update(state)
  go_to(HIDE)
  hover.face(CAMP)
  go_to(vector.at_altitude(HIDE, LOOKOUT_ALTITUDE_M))
  attack(state.faction)
  hover.fly_to(HIDE)
  while true do
    next_tick()
  end
end
