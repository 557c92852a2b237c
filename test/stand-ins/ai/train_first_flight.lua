local syllabus = require("syllabus")

local function is_high(student)
  return guidance.altitude(student.pos) > 3000
end

compute_control = syllabus.run(1200, { syllabus.airborne, { "high", is_high }, syllabus.near("home", 0, 0, 4000), syllabus.landed })
