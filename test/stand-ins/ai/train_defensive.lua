local syllabus = require("syllabus")

local function has_lasted()
  return world.get_elapsed_time() >= 300
end

compute_control = syllabus.run(1500, { syllabus.airborne, { "survived", has_lasted }, syllabus.landed })
