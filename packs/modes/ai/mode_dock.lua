-- Dock: flies to a port of another ship, which may be moving and turning, and latches to it. With
-- `service` it then repairs and rearms that ship and leaves; without, it stays. `port` picks the port.
--
-- Each step is a module. Its `think` returns the next step and the reason, or nothing to go on.

assert(sortie, "spacecraft fly only in Sortie")

local helm = require("helm")
local mind = require("mind")
local rearm = require("rearm")
local vector = require("vector")

---@class DockStep
---@field label string
---@field latched? boolean It needs the latch to hold.
---@field enter? fun(job: Job, host: Scan)
---@field think fun(job: Job, host: Scan): string|nil, string|nil
---@field fly? fun(job: Job, host: Scan)

---@type table<string, DockStep>
local STEPS = {
  plan = require("dock_plan"),
  approach = require("dock_approach"),
  align = require("dock_align"),
  latch = require("dock_latch"),
  service = require("dock_service"),
  hold = require("dock_hold"),
  undock = require("dock_undock"),
}

--- It gives up on a ship that stays faster than this for so long.
local TOO_FAST_MPS, PATIENCE_S = 40, 6

---@param job Job
---@param host Scan
---@param name string
---@param reason string
local function begin(job, host, name, reason)
  job.stage = STEPS[name]
  mind.step(job.stage.label, reason)
  if job.stage.enter then
    job.stage.enter(job, host)
  end
end

--- Why it should break off, if it should.
---@param job Job
---@param host Scan
---@return string|nil
local function objection(job, host)
  local stage, name = job.stage, job.target.name
  local too_fast = vector.length(host.vel) > TOO_FAST_MPS and stage ~= STEPS.hold
  job.fast_since = too_fast and (job.fast_since or mind.time) or nil
  if too_fast and (stage.latched or mind.time - job.fast_since > PATIENCE_S) then
    return name .. " is moving too fast"
  elseif stage.latched and not sortie.scan().riding then
    return name .. " has cast it off"
  elseif job.requested and not stage.latched and not rearm.is_wanted_by(job.target) then
    return name .. (job.target.offender and " has fired on it" or " has withdrawn its request")
  end
end

---@param job Job
---@return string
local function first_step(job)
  local own = sortie.scan()
  if not own.riding or own.docked_to ~= job.target.idx then
    return "plan"
  end
  return job.leaving and "undock" or job.service and "service" or "hold"
end

---@type Mode
return {
  name = "dock",
  needs_target = true,
  check = function()
    return not sortie.ports()[1] and "this craft has no port" or nil
  end,
  think = function(job)
    local host = helm.sight(job.target)
    if not host or host.dying or host.warping or host.in_bay then
      return mind.fail(job.target.name .. " is lost")
    elseif not job.stage then
      begin(job, host, first_step(job))
    end
    local next_step, reason
    if job.stage ~= STEPS.undock then
      job.aborted = objection(job, host)
      next_step, reason = job.aborted and "undock", job.aborted
      if job.service then
        rearm.announce(job.target, not job.aborted)
      end
    end
    if job.aborted and next_step then
      mind.say(("Breaking off: %s."):format(job.aborted))
    else
      next_step, reason = job.stage.think(job, host)
    end
    if next_step then
      begin(job, host, next_step, reason)
    end
  end,
  fly = function(job)
    local host = job.stage and job.stage.fly and helm.sight(job.target)
    if host then
      job.stage.fly(job, host)
    end
  end,
  resume = function(job)
    job.stage = nil
  end,
  leave = function(job)
    if job.service then
      rearm.announce(job.target, false)
    end
  end,
}
