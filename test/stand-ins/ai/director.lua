-- A referee that succeeds once some points are clear of enemy ground units.
local field = require("field")

return function(limit_s, radius_m, points)
  local left = #points
  return function(state, tick)
    if tick < 120 or tick % 60 ~= 0 or left == 0 then
      return {}
    end
    for _, point in ipairs(points) do
      if not point.clear and field.is_clear(state, point[1], point[2], radius_m, 30) then
        point.clear, left = true, left - 1
        print(string.format("%d left", left))
        world.score_objective(state.faction, 1)
      end
    end
    if left == 0 then
      world.mission_success()
    elseif world.get_elapsed_time() > limit_s then
      world.mission_failure()
    end
    return {}
  end
end
