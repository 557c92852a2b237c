compute_control = require("director")(1740, 200, { { 27000, 21500 }, { 29600, 23700 }, { 30000, 24000 } })
