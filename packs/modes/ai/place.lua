-- Reads a point in an order: a world position, or `[east, altitude, north]` as a mission writes it.

---@param value any
---@return Vector|nil point Nil if it is neither.
return function(value)
  if type(value) ~= "table" then
    return nil
  elseif math.type(value.x) and math.type(value.y) and math.type(value.z) then
    return value
  elseif sortie and math.type(value[1]) and math.type(value[2]) and math.type(value[3]) then
    return sortie.place(value[1], value[2], value[3])
  end
end
