local syllabus = require("syllabus")

compute_control = syllabus.run(1200, { syllabus.airborne, syllabus.cleared(14000, 20000, 60000) })
