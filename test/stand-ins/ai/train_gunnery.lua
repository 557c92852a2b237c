local syllabus = require("syllabus")

compute_control = syllabus.run(1500, { syllabus.airborne, syllabus.cleared(9200, 10260, 1000, 30), syllabus.landed })
