-- Every personal task: what a bot does for its own sake, in any game or in none.

local stock = {}
for _, tasks in ipairs({
  require("task_safety"),
  require("task_fighting"),
  require("task_turrets"),
  require("task_supply"),
  { (require("task_order")) },
}) do
  table.move(tasks, 1, #tasks, #stock + 1, stock)
end
return stock
