import { levelAt, type WorldVector } from '../../math';
import { scriptOfLine } from '../controllers/line';
import { DEFAULT_OUTFIT, defaultLine, isReachable, setController, addEntity, teleport } from '../spawn';
import { detonate } from '../weapons/blast';
import { kill } from '../weapons/damage';
import { command, ENTITY, numberIn, optional, type Parameter, Refusal, SWITCH, TYPE } from './command';

const COORDINATE = numberIn(-1e8, 1e8);
const POINT = { x: COORDINATE, y: COORDINATE, z: COORDINATE };

function pointOf({ x, y, z }: WorldVector): WorldVector {
  if (!isReachable({ x, y, z })) throw new Refusal('That point is at the centre of the planet.');
  return { x, y, z };
}

const AI_LINE: Parameter<string> = {
  kind: 'line',
  choices: ({ catalog }) => catalog.names('script').map((name) => `lua ${name}`),
  read: (line) => line,
};

export const spawnCommand = command({
  name: 'spawn',
  summary: 'Adds an entity at a world position, level and heading north.',
  parameters: {
    type: TYPE,
    ...POINT,
    '--faction': optional(numberIn(0, 65_535, true), 0),
    '--ai': optional(AI_LINE, null),
  },
  effect(world, { type: def, '--faction': faction, '--ai': ai, ...point }) {
    const { catalog } = world.stage;
    const script = ai && scriptOfLine(ai);
    if (script && !catalog.script(script)) throw new Refusal(catalog.unknown('script', script));
    const position = pointOf(point);
    const entity = addEntity(world, { def, faction, position, orientation: levelAt(position, 0) });
    if (!entity) throw new Refusal('The world is full.');
    const line = ai ?? defaultLine(def);
    const problem = line && setController(world, entity, line, DEFAULT_OUTFIT);
    return `Spawned ${entity.name} at index ${entity.index}${problem ? `, with no controller: ${problem}` : '.'}`;
  },
});

export const killCommand = command({
  name: 'kill',
  summary: 'Destroys an entity, crediting nobody.',
  parameters: { index: ENTITY },
  effect(world, { index: entity }) {
    kill(world, entity, 'removed', null);
    return `Killed ${entity.name}.`;
  },
});

export const teleportCommand = command({
  name: 'tp',
  summary: 'Moves an entity to a world position, keeping its heading and speed.',
  parameters: { index: ENTITY, ...POINT },
  effect(world, { index: entity, ...point }) {
    teleport(world, entity, pointOf(point));
    return `Moved ${entity.name}.`;
  },
});

export const detonateCommand = command({
  name: 'detonate',
  summary: 'Sets off a blast whose damage falls to nothing at its radius.',
  parameters: { ...POINT, radius: numberIn(0, 1e6), damage: numberIn(0, 1e9), '--nuclear': SWITCH },
  effect(world, { radius: radiusM, damage, '--nuclear': nuclear, ...point }) {
    detonate(world, { position: pointOf(point), radiusM, damage, nuclear });
    return `Detonated ${damage} points over ${radiusM} m.`;
  },
});
