compute_control = require("director")(840, 100, { { 12000, 10000 }, { 12200, 10260 }, { 12400, 10520 } })
