import { distance } from '../../math';
import type { EntityFrame, Frame } from '../../run';
import { isAircraft } from '../state/recording';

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

const SCRIPTS = ['builtin:fighter', 'builtin:striker'];
const ON_THE_GROUND = ['sam', 'aaa'];
const ALONE = ['immelmann', 'split_s'];

/** `ai:` lines for the built-in controllers, aimed at the entity's nearest foe and nearest friend. */
export function builtInLines(self: EntityFrame | null, frame: Frame | null): string[] {
  if (!self || !frame) return SCRIPTS;
  if (!isAircraft(self.info)) return ON_THE_GROUND;
  const others = frame.entities
    .filter(({ info }) => info.id !== self.info.id && !info.projectileKind)
    .sort((a, b) => distance(a.position, self.position) - distance(b.position, self.position));
  const aimed = (names: readonly string[], friendly: boolean) => {
    const target = others.find(({ info }) => (info.faction === self.info.faction) === friendly);
    return target ? names.map((name) => `${name} ${target.info.index}`) : [];
  };
  return [...SCRIPTS, ...aimed(AGAINST_A_FOE, false), ...aimed(WITH_A_FRIEND, true), ...ALONE];
}
