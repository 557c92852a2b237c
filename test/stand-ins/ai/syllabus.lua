-- A referee that takes a student through steps, each a name and a test of the student and its own state.
local field = require("field")
local syllabus = {}

syllabus.airborne = {
  "airborne",
  function(student)
    return guidance.altitude(student.pos) > 689.6 and field.speed(student) > 60
  end,
}

syllabus.landed = {
  "landed",
  function(student)
    local east, north = field.offset(student.pos)
    return guidance.altitude(student.pos) < 581.6 and field.speed(student) < 25 and math.abs(east) < 1250 and math.abs(north) < 60
  end,
}

function syllabus.near(name, east, north, radius_m)
  return {
    name,
    function(student)
      return field.range(student.pos, east, north) < radius_m
    end,
  }
end

function syllabus.cleared(east, north, radius_m, below_mps)
  return {
    "cleared",
    function(_, state)
      return field.is_clear(state, east, north, radius_m, below_mps or math.huge)
    end,
  }
end

-- The game never sets `player_owned`, so the student is the fastest of the referee's side.
local function find_student(state)
  local fastest, most = nil, 1
  for _, entity in ipairs(field.everyone(state)) do
    if entity.faction == state.faction and field.speed(entity) > most then
      fastest, most = entity, field.speed(entity)
    end
  end
  return fastest
end

function syllabus.run(limit_s, steps)
  local next_step = 1
  return function(state, tick)
    local student = tick % 30 == 0 and steps[next_step] and find_student(state)
    if student and steps[next_step][2](student, state) then
      print(steps[next_step][1])
      next_step = next_step + 1
      if not steps[next_step] then
        world.set_music_state("success")
        world.mission_success()
      end
    elseif world.get_elapsed_time() > limit_s then
      world.mission_failure()
    end
    return {}
  end
end

return syllabus
