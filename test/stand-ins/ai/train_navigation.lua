local syllabus = require("syllabus")

compute_control = syllabus.run(1500, { syllabus.airborne, syllabus.near("alpha", 22000, 4000, 2500), syllabus.near("bravo", 14000, 18000, 2500), syllabus.near("charlie", -6000, 16000, 2500), syllabus.landed })
