-- Be repaired: stops for the support ship that is coming, and keeps still until it has backed away.

assert(sortie, "spacecraft fly only in Sortie")

local mind = require("mind")
local rearm = require("rearm")
local steer = require("steer")

--- It moves off once a support ship that has finished is this far away, or has had this long.
local CLEAR_M, CLEAR_S = 45, 8

---@type Mode
return {
  name = "be_repaired",
  think = function(job)
    local own, helper = sortie.scan(), job.helper
    local coming = rearm.helper() == helper
    steer.manual()
    if own.docked_to then
      mind.step("latched", helper.name .. " has latched")
    elseif coming and job.step ~= "latched" and job.step ~= "parting" then
      mind.step("waiting")
    elseif
      not helper.gone
      and helper.range < CLEAR_M
      and (job.step ~= "parting" or mind.time - job.step_since < CLEAR_S)
    then
      mind.step("parting", helper.name .. " is backing away")
    elseif own.hull == 1 and own.ammo == 1 then
      mind.done("it is whole and armed")
    else
      mind.fail(helper.name .. (helper.gone and " is gone" or " has broken off"))
    end
  end,
  hit = function()
    mind.fail("it is under fire")
  end,
  leave = rearm.cancel,
}
