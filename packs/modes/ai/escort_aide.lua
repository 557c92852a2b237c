-- The courier's wingman: the same orders, flown in formation.

local wing = require("wing")

require("escort_courier")

local COURIER = 2

wing.seniors = { COURIER }
