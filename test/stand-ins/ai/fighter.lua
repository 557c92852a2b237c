-- Turns toward the first enemy in the air, and fires station 5, station 1 or the gun by range.
local fly = require("handling")
local FLOOR_M = 3000
local home, last_shot = nil, -math.huge

local function find_enemy(state)
  for _, contact in ipairs(detected_contacts()) do
    local moves = math.abs(contact.vel.x) + math.abs(contact.vel.y) + math.abs(contact.vel.z) > 30
    if contact.reacted and moves and contact.faction ~= 0 and contact.faction ~= state.faction and contact.age_s < 3 then
      return contact
    end
  end
end

function compute_control(state, tick)
  home = home or state.pos
  local enemy = find_enemy(state)
  local point = enemy and enemy.pos or home
  local controls = fly(state, point, math.max(guidance.altitude(point), FLOOR_M), 5, 0.9)
  if enemy then
    local x, y, z = point.x - state.pos.x, point.y - state.pos.y, point.z - state.pos.z
    local nose, range = guidance.body_forward(state.quat), math.sqrt(x * x + y * y + z * z)
    local ahead = (x * nose.x + y * nose.y + z * nose.z) / range > 0.98
    controls.afterburner, controls.trigger = true, ahead and range < 800
    controls.weapon_station = range > 5000 and 5 or 1
    controls.release = ahead and enemy.state == "locked" and range < 14000 and tick - last_shot > 900
    last_shot = controls.release and tick or last_shot
  end
  return controls
end
