local syllabus = require("syllabus")

compute_control = syllabus.run(900, { syllabus.airborne, syllabus.cleared(30000, 0, 80000) })
