-- Attack forever: never breaks off, but to miss a collision or to find the target again. It is used
-- against the unarmed, and when an order says `forever`.

---@type Submode
return require("pursuit")
