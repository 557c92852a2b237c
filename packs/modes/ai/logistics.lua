-- The frame's steps for a spacecraft's ports, bays and warp drive, and the modes that use them.

assert(sortie, "spacecraft fly only in Sortie")

local helm = require("helm")
local mind = require("mind")
local rearm = require("rearm")
local ships = require("ships")
local steer = require("steer")

--- It calls for support with less than these shares of its hull or its ammunition.
local LOW_HULL, LOW_AMMO = 0.5, 0.15
local SAFE_RANGE_M = 1500
--- An order of this priority or more does not stop for support.
local URGENT_PRIORITY = 90
--- Its sensors need this long to find the carriers and the obstacles round it.
local FIRST_LOOK_S = 1

local own = ships.own
local has_port = sortie.ports()[1] ~= nil

--- The order `rearm`: dock with the target, serve it, and leave.
---@type Mode
local REARM = {
  name = "rearm",
  needs_target = true,
  check = function()
    return own.role ~= "support" and "this craft carries no supplies" or nil
  end,
  enter = function(job)
    mind.switch(
      "dock",
      { target = job.target, port = job.port, service = true },
      "ordered to rearm " .. job.target.name
    )
  end,
}

--- The order `undock`. A ship that carries another just lets go.
---@type Mode
local UNDOCK = {
  name = "undock",
  think = function()
    local scan = sortie.scan()
    if scan.riding then
      mind.switch("dock", { target = helm.ship(scan.docked_to), leaving = true }, "ordered to undock")
    else
      mind.done(sortie.unlatch() and "it has let go" or "it is not docked")
    end
  end,
}

--- The order `rearm` with no target: stops, and calls for support until it is whole and full.
---@type Mode
local RESUPPLY = {
  name = "resupply",
  check = function()
    if not (has_port and rearm.support()) then
      return mind.time > 2 * FIRST_LOOK_S and "there is no support ship for it"
    end
  end,
  think = function()
    local scan = sortie.scan()
    steer.manual()
    if scan.hull == 1 and scan.ammo == 1 then
      return mind.done("it is whole and armed")
    end
    rearm.call()
  end,
  leave = rearm.cancel,
}

local logistics = {
  modes = {
    require("mode_dock"),
    require("mode_path"),
    require("mode_support"),
    require("mode_be_repaired"),
    require("mode_bay_emerge"),
    require("mode_bay_depart"),
    require("mode_warp_out"),
    REARM,
    RESUPPLY,
    UNDOCK,
  },
}

--- A craft that is latched to another either sits there, or undocks before it does anything else.
---@param host Ship
local function mind_the_latch(host)
  local job = mind.job
  if job.mode == UNDOCK or (job.mode.name == "dock" and job.target.idx == host.idx) then
    return
  elseif job.order then
    mind.interrupt("dock", { target = host, leaving = true }, "it must undock first")
  else
    mind.restart("dock", { target = host }, "it is docked with " .. host.name)
  end
end

---@return boolean
local function is_free()
  local job = mind.job
  local urgent = job.order and job.order.priority >= URGENT_PRIORITY
  return not (urgent or job.busy or job.locked or job.mode.busy or job.mode.locked or job.mode.name == "dock")
end

---@return boolean
local function is_safe()
  return not mind.threatened()
    and not ships.nearest(function(ship)
      return ship.hostile and ship.armed and ship.in_view and ship.range < SAFE_RANGE_M
    end)
end

function logistics.start()
  local carrier = sortie.scan().in_bay
  if carrier then
    mind.restart("bay_emerge", { target = helm.ship(carrier) }, "it starts in the bay")
  end
end

--- Step 1.
---@return boolean
function logistics.warping()
  return mind.job.mode.name == "warp_out" and mind.job.locked
end

--- Step 4.
---@param reason string
function logistics.cancel_rearm(reason)
  rearm.cancel()
  if mind.job.mode.name == "be_repaired" then
    mind.fail(reason)
  end
end

--- Step 5.
---@return boolean
function logistics.be_repaired()
  if not has_port then
    return false
  end
  local scan = sortie.scan()
  if scan.riding then
    mind_the_latch(helm.ship(scan.docked_to))
    return true
  end
  local helper, waiting = rearm.helper(), mind.job.mode.name == "be_repaired"
  local in_need = scan.hull < LOW_HULL or scan.ammo < LOW_AMMO or scan.disabled
  if waiting or ((in_need or helper) and is_free() and is_safe()) then
    if scan.hull < 1 or scan.ammo < 1 then
      rearm.call()
    end
    -- A big ship holds its course, and is slow enough to be served under way.
    if helper and not waiting and not own.big then
      mind.interrupt("be_repaired", { helper = helper, close_to = true }, helper.name .. " is coming")
    end
  end
  return mind.job.mode.name == "be_repaired"
end

--- Step 9.
---@return boolean
function logistics.support_available()
  return has_port and rearm.support() ~= nil
end

--- Step 9: by the bay of the carrier that the order names, or of the nearest, or else by warping.
---@param reason string
---@param order Order
function logistics.depart(reason, order)
  if mind.time < FIRST_LOOK_S then
    return
  end
  ---@param ship Ship
  ---@return boolean|nil
  local function takes_it(ship)
    local bays = ship and ship.friend and ship.craft.has_bay and sortie.bays(ship.idx) or {}
    return #bays > 0 and bays[#bays].radius >= own.radius and not own.big and not ship.dying
  end
  local carrier = takes_it(order.found) and order.found or ships.nearest(takes_it)
  mind.switch(carrier and "bay_depart" or "warp_out", { target = carrier }, reason)
end

return logistics
