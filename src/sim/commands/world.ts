import { byAxis, type WorldVector } from '../../math';
import { WEATHER_PRESETS } from '../../pack';
import { DEFAULT_FIT, defaultLine, scriptOfLine, setController } from '../controllers/assign';
import { detonate } from '../damage/blast';
import { kill } from '../damage/damage';
import { endMission } from '../world/progress';
import { RULES } from '../world/rules';
import { addEntity, isReachable, spawnAttitude, teleport } from '../world/spawn';
import { setWeather } from '../world/weather';
import { command, ENTITY, numberIn, oneOf, optional, type Parameter, Refusal, SWITCH, TYPE } from './command';

const COORDINATE = numberIn(-1e8, 1e8);
const POINT = byAxis(COORDINATE, COORDINATE, COORDINATE);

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
  summary: 'Adds an entity at a world position.',
  parameters: {
    type: TYPE,
    ...POINT,
    '--faction': optional(numberIn(0, 65_535, true), 0),
    '--ai': optional(AI_LINE, null),
  },
  effect(world, { type: def, '--faction': faction, '--ai': ai, ...point }) {
    const { catalog } = world.stage;
    const script = ai && scriptOfLine(ai);
    if (script && !world.scripts.has(script, world)) throw new Refusal(catalog.unknown('script', script));
    const position = pointOf(point);
    const entity = addEntity(world, {
      def,
      faction,
      position,
      orientation: spawnAttitude(world, position, 0),
    });
    if (!entity) throw new Refusal('The world is full.');
    const line = ai ?? defaultLine(def);
    const problem = line && setController(world, entity, line, DEFAULT_FIT);
    return `Spawned ${entity.name} at index ${entity.index}${problem ? `, with no controller: ${problem}` : '.'}`;
  },
});

export const killCommand = command({
  name: 'kill',
  summary: 'Destroys an entity, crediting nobody.',
  parameters: { entity: ENTITY },
  effect(world, { entity }) {
    kill(world, entity, 'removed', null);
    return `Killed ${entity.name}.`;
  },
});

export const teleportCommand = command({
  name: 'tp',
  summary: 'Moves an entity to a world position, keeping its heading and speed.',
  parameters: { entity: ENTITY, ...POINT },
  effect(world, { entity, ...point }) {
    const position = pointOf(point);
    if (entity.motion && world.stage.rules.teleportUndone)
      throw new Refusal(
        `The game undoes tp on anything with a controller (rule ${RULES.teleportUndone.name}).`,
      );
    teleport(world, entity, position);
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

export const weatherCommand = command({
  name: 'set_weather',
  summary: 'Changes the weather at once.',
  parameters: { preset: oneOf(WEATHER_PRESETS) },
  effect(world, { preset }) {
    setWeather(world.weather, preset, world.tick);
    return `The weather is now ${preset}.`;
  },
});

export const timeCommand = command({
  name: 'set_time',
  summary: 'Sets the time of day, in hours from 0 to 24.',
  parameters: { hour: numberIn(0, 24) },
  effect({ weather }, { hour }) {
    weather.hour = hour % 24;
    const minutes = Math.round(weather.hour * 60) % (24 * 60);
    const clock = [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0'));
    return `The time is now ${clock.join(':')}.`;
  },
});

export const outcomeCommands = (['success', 'failure'] as const).map((outcome) =>
  command({
    name: `mission_${outcome}`,
    summary: `Ends the mission in ${outcome}.`,
    parameters: {},
    effect(world) {
      endMission(world, outcome);
      return '';
    },
  }),
);
