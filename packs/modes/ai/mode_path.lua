-- Path: follows `offsets`, which are fixed to another ship, however that moves. The bay modes use it,
-- and it can be ordered:
--
--   { mode: path, target: flagship, offsets: [[-250, 0, 90], [250, 0, 90]], speed: 30 }

assert(sortie, "spacecraft fly only in Sortie")

local helm = require("helm")
local mind = require("mind")
local route = require("route")
local steer = require("steer")

--- An order gives each offset as a list of three numbers.
---@param offsets any
---@return Vector[]|nil
local function read(offsets)
  local all = {}
  for place, each in ipairs(type(offsets) == "table" and offsets or {}) do
    each = type(each) == "table" and each or {}
    local x, y, z = tonumber(each.x or each[1]), tonumber(each.y or each[2]), tonumber(each.z or each[3])
    if not (x and y and z) then
      return nil
    end
    all[place] = { x = x, y = y, z = z }
  end
  return all[1] and all
end

---@type Mode
return {
  name = "path",
  needs_target = true,
  check = function(order)
    return not read(order.offsets) and "it needs offsets, each [ahead, above, right]" or nil
  end,
  think = function(job)
    local host = helm.sight(job.target)
    if not host or host.dying or host.warping then
      return mind.fail(job.target.name .. " is lost")
    elseif not job.route or route.is_stale(job.route, host) then
      local speed = tonumber(job.speed) or steer.top_speed / 2
      job.route = route.plan(job.target, host, read(job.offsets) or {}, speed, job.attitude)
    elseif job.route.arrived then
      return mind.done("it is at the end of the path")
    end
    job.close_to = route.think(job.route, host) or nil
    if job.bay then
      sortie.open_bay(job.target.idx, job.bay)
    end
  end,
  fly = function(job)
    local host = job.route and helm.sight(job.target)
    if host then
      route.fly(job.route, host)
    end
  end,
}
