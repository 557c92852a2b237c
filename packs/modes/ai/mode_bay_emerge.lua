-- Bay emerge: waits in a carrier's bay for an order, for the doors and for its turn, and then flies
-- the bay's path out. A craft with no orders at all launches at once.

assert(sortie, "spacecraft fly only in Sortie")

local mind = require("mind")
local route = require("route")
local steer = require("steer")

local LAUNCH_SHARE = 0.6

---@return boolean
local function is_wanted()
  for _, order in ipairs(mind.orders) do
    if order.due <= mind.time then
      return true
    end
  end
  return #mind.orders == 0
end

---@type Mode
return {
  name = "bay_emerge",
  locked = true,
  think = function(job)
    local carrier = job.target
    local bay = sortie.bays(carrier.idx)[1]
    job.close_to = true
    steer.manual()
    if not is_wanted() then
      return mind.step("parked")
    end
    sortie.open_bay(carrier.idx, bay.id)
    if bay.open < 1 then
      mind.step("doors", "the doors are opening")
    elseif not sortie.leave_bay() then
      mind.step("queue", "another is on the way out")
    else
      local way = route.along(bay.path, LAUNCH_SHARE * steer.top_speed)
      way.through = true
      mind.interrupt("path", { target = carrier, route = way, locked = true }, "the way out is clear")
    end
  end,
  resume = function(job)
    mind.done("it is clear of " .. job.target.name)
  end,
}
