// Flights on the autopilot, shared by the tests and the soak runs.
import { loadBasePack, scenario } from '../scenario';

const OPEN_SEA = { anchor: { lat: -20, lon: 70 }, wind: { heading: 200, speed: 8 } };

/** One aircraft, named "own", that gives `orders` on every tick. They can use `flight`, `vector` and `start`. */
export function flying(type, orders, { object = {}, top = {}, files = {}, packs = [] } = {}) {
  const lua = `
    local autopilot, vector = require("autopilot"), require("vector")
    local start
    function compute_control(state)
      local flight = autopilot.update(state)
      start = start or state.pos
      ${orders}
      return autopilot.controls()
    end`;
  const own = { id: 'own', type, lua, pos: [0, 3000, 0], speed: 200, ...object };
  return scenario({
    strict: true,
    rules: 'published',
    files,
    packs: type.startsWith('fl-base') ? [loadBasePack()] : packs,
    objects: [own],
    top: { ...OPEN_SEA, ...top },
  });
}

/** The least and greatest value of a gauge over a stretch of flight. */
export function span(flight, seconds, gauge) {
  let [least, most] = [Infinity, -Infinity];
  flight.fly(seconds, () => {
    const value = gauge(flight.entity('own'));
    [least, most] = [Math.min(least, value), Math.max(most, value)];
  });
  return { least, most };
}
