-- The bundled pilot, with one more mode for a mission to order.

require("pilot")
require("mind").define(require("mode_shadow"))
