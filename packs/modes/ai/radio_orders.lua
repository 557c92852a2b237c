-- Orders that come by radio, from a person or a script: the plain words that stand for modes, and the pilot's answers.

local mind = require("mind")
local place = require("place")
local ships = require("ships")
local steer = require("steer")
local vector = require("vector")
local wing = require("wing")

--- An aircraft that is sent to a point lower than this over the ground flies over it at this height.
local LEAST_HEIGHT_M = 700

--- Each turns a plain word into an order for a mode, unless a script has defined a mode of that name.
---@type table<string, fun(order: Order, point: Vector|nil)>
local PLAIN_WORDS = {
  attack = function(order)
    order.mode = "chase"
  end,
  escort = function(order)
    order.mode = "guard"
  end,
  defend = function(order, point)
    order.mode, order.target = "guard", order.target or point and ships.point(point)
  end,
  go = function(order, point)
    order.mode, order.points = order.target and "fly_to_ship" or "waypoints", { point }
  end,
}

---@param order Order
local function translate(order)
  local point, word = place(order.at), order.mode
  local floor_m = point and sortie and not steer.hovers and sortie.elevation(point) + LEAST_HEIGHT_M
  if point and floor_m and guidance.altitude(point) < floor_m then
    point = vector.at_altitude(point, floor_m)
  end
  local subject = type(order.target) == "string" and order.target or point and "the point"
  order.wording = tostring(word) .. (word == "go" and " to" or "") .. (subject and " " .. subject or "")
  if word == "rearm" and not order.target then
    order.mode = "resupply"
  elseif PLAIN_WORDS[word] and not mind.modes[word] then
    PLAIN_WORDS[word](order, point)
  end
end

--- `clear` withdraws every order, `carry_on` those that came by radio, and any other the last of its priority.
---@param old Order
---@param order Order
---@return boolean|nil
local function is_withdrawn_by(old, order)
  if order.mode == "clear" or order.mode == "carry_on" then
    return order.mode == "clear" or old.by_radio
  end
  return old.by_radio
    and old.priority == (order.priority or mind.USUAL_PRIORITY)
    and old.mode ~= "ignore"
    and order.mode ~= "ignore"
end

---@param order Order
local function pass_to_wing(order)
  order.wing = nil
  for _, member in ipairs(wing.members) do
    if sortie and member ~= ships.own and not member.gone then
      sortie.send("order", order, member.idx)
    end
  end
end

mind.on("order", function(message)
  local order = message.data
  if message.faction ~= ships.own.faction or type(order) ~= "table" then
    return
  elseif order.wing then
    pass_to_wing(order)
  end
  for at = #mind.orders, 1, -1 do
    if is_withdrawn_by(mind.orders[at], order) then
      mind.cancel(mind.orders[at], "the order was withdrawn")
    end
  end
  if order.mode == "clear" or order.mode == "carry_on" then
    return mind.speak("carry_on")
  end
  translate(order)
  mind.order(order).by_radio = true
end)
