/** A script whose `compute_control` runs some statements and then returns controls. */
export function pilot(statements = '', controls = 'throttle = 0.7') {
  return `function compute_control(state, tick, dt)\n  ${statements}\n  return { ${controls} }\nend\n`;
}

/** A starter fighter that holds its course. */
export const FIGHTER = { type: 'starter:shrike', ai: 'lua straight' };
