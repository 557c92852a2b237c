-- Where things are, in metres from the airfield.
local LAT, LON, METRES_PER_DEGREE = 36.24917, -114.99611, 111195
local field = {}

function field.offset(pos)
  local place = guidance.geodetic(pos)
  return (place.lon - LON) * METRES_PER_DEGREE * math.cos(math.rad(LAT)), (place.lat - LAT) * METRES_PER_DEGREE
end

function field.range(pos, east, north)
  local own_east, own_north = field.offset(pos)
  return math.sqrt((own_east - east) ^ 2 + (own_north - north) ^ 2)
end

function field.speed(entity)
  return math.sqrt(entity.vel.x ^ 2 + entity.vel.y ^ 2 + entity.vel.z ^ 2)
end

function field.everyone(state)
  local all = {}
  for _, found in ipairs(nearby_entities(state.pos.x, state.pos.z, 300000)) do
    local entity = get_entity(found.idx)
    if entity and not entity.dead then
      all[#all + 1] = entity
    end
  end
  return all
end

--- Whether nothing of another side, slower than `below_mps`, is left near a point.
function field.is_clear(state, east, north, radius_m, below_mps)
  for _, entity in ipairs(field.everyone(state)) do
    local counts = entity.faction ~= state.faction and field.speed(entity) < below_mps
    if counts and field.range(entity.pos, east, north) < radius_m then
      return false
    end
  end
  return true
end

return field
