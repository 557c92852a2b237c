// What work that several bindings do counts against a script's budget, in instructions.

/** Building the tables that tell of one entity. */
export const ENTITY_COST = 20;
export const SPAWN_COST = 2000;
/** Copying one value into a script or out of it. */
export const VALUE_COST = 8;
