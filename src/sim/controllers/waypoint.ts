import { distance, type WorldVector } from '../../math';
import type { Controller } from '../world/controller';
import type { Builtin } from './builtin';
import { BANK } from './guidance';
import { FLOOR_M, pilotOf, steer } from './laws';

/** A point counts as reached from this near, in three dimensions. */
const CAPTURE_M = 500;

export function waypoints(points: readonly WorldVector[], loop: boolean, label = 'waypoint'): Controller {
  return pilotOf(label, FLOOR_M.navigation, { next: 0 }, (route, self) => {
    if (route.next < points.length && distance(self.position, points[route.next]) <= CAPTURE_M)
      route.next = loop ? (route.next + 1) % points.length : route.next + 1;
    if (route.next >= points.length) return null;
    return { ...steer(self, points[route.next], BANK.navigation), throttle: 0.7 };
  });
}

export const WAYPOINT: Builtin = {
  name: 'waypoint',
  usage: 'x y z ... [--loop]',
  description: 'Flies through points in turn, then starts again or lets go of the controls.',
  create(words) {
    const loop = words.flag('--loop');
    const points = [words.point()];
    while (words.remain) points.push(words.point());
    return waypoints(points, loop, words.line);
  },
};
