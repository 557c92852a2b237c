-- The modes that a pilot knows, and the one that each kind of craft falls back to.
-- It returns the frame's steps that deal with support ships, bays and warping.

local mind = require("mind")
local ships = require("ships")

local MODES = {
  require("mode_none"),
  require("mode_chase"),
  require("mode_evade"),
  require("mode_evade_weapon"),
  require("mode_safety"),
  require("mode_guard"),
  require("mode_still"),
  require("mode_stay_near"),
  require("mode_waypoints"),
  require("mode_fly_to_ship"),
  require("mode_strafe"),
  require("mode_big_ship"),
  require("mode_sentry_gun"),
  require("mode_get_behind"),
  require("mode_flee_blast"),
  require("mode_recover"),
  -- An order to depart waits here for the frame's ninth step, which chooses the way out.
  { name = "depart" },
}

local DEFAULTS = { capital = "big_ship", sentry = "sentry_gun", support = "support", freighter = "safety" }

---@return boolean
local function never()
  return false
end

--- An aircraft has no support ship, and departs by going back to where it started.
local logistics = ships.own.craft.spacecraft and require("logistics")
  or {
    modes = {
      {
        name = "resupply",
        check = function()
          return "an aircraft has no support ship"
        end,
      },
    },
    start = never,
    warping = never,
    cancel_rearm = never,
    be_repaired = never,
    support_available = never,
    depart = function(reason, _)
      mind.switch("safety", { spot = mind.home }, reason)
    end,
  }

for _, list in ipairs({ MODES, logistics.modes }) do
  for _, mode in ipairs(list) do
    mind.define(mode)
  end
end

mind.default = mind.default or { mode = DEFAULTS[ships.own.role] or ships.own.armed and "still" or "safety" }

return logistics
