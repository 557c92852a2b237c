-- Does nothing. An entity's sensors and gunners work only while it has a controller, so a ground
-- unit that should keep watch needs one, however idle.

---@return Controls
function compute_control()
  return {}
end
