// The built-in controllers whose first argument is an entity's index. The simulation's own list would bring the
// simulation into the page, so they are named again here, and a test holds the two together.

export const AGAINST_A_FOE = [
  'pursuit',
  'lead',
  'lag',
  'guns',
  'evade',
  'break',
  'high_yo_yo',
  'low_yo_yo',
  'patrol_attack',
];
export const WITH_A_FRIEND = ['formation', 'escort', 'dynamic_loiter', 'swarm_follow'];

/** `wingman` needs an order as well, so no list offers it. */
export const AIMED_CONTROLLERS = [...AGAINST_A_FOE, ...WITH_A_FRIEND, 'wingman'];
