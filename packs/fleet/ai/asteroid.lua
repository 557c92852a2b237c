-- An asteroid tumbles, and does nothing else.

local tumble = { elevator = math.random() - 0.5, rudder = math.random() - 0.5, aileron = math.random() }

---@return Controls
function compute_control()
  return tumble
end
