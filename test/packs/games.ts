// Flights of the tasks pack's games and of the example packs, shared by the tests and the soak runs.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { BUNDLED_PACKS_FOLDER, readPackFiles } from '../../src/cli/io/disk';
import { TICKS_PER_SECOND } from '../../src/math';
import { loadPack } from '../../src/pack';
import type { Entity } from '../../src/sim';
import { type Flight, scenario, type Scene } from '../scenario';

export function examplePack(id: string) {
  return loadPack(readPackFiles(join(import.meta.dirname, '../../docs/examples', id)));
}

/** A bundled game with some of its `data` changed and, if `sides` is given, only those sides. */
export function variant(
  mission: string,
  data: Record<string, unknown>,
  { sides, ...scene }: Scene & { sides?: string[] } = {},
) {
  const file = parse(readFileSync(join(BUNDLED_PACKS_FOLDER, `tasks/missions/${mission}.yaml`), 'utf8'));
  if (sides) Object.assign(file, { sides, objects: file.objects.filter(({ side }) => sides.includes(side)) });
  const files = {
    ...scene.files,
    'missions/variant.yaml': stringify({ ...file, data: { ...file.data, ...data } }),
  };
  return scenario({ mission: 'test:variant', seconds: 900, ...scene, files });
}

export const doing = ({ annotations }: Entity) => annotations.weights.find(({ active }) => active)?.name;

/** The rows of one of the referee's boards, without its headings. */
export function board(flight: Flight, title: string) {
  return flight
    .entity('referee')
    .annotations.boards.find((each) => each.title === title)
    .rows.slice(1);
}

/** The living entity of a name, however often it has been spawned. */
export function botNamed({ world }: Flight, name: string) {
  return world.entities.find((each) => each.name.split('#')[0] === name);
}

export function tasksFlown(flight: Flight) {
  return new Set(flight.eventsOf('switch').map(({ to }) => to));
}

/** What came of a game, from the referee's commentary and the events. */
export function tallyOf(flight: Flight) {
  const count = (pattern: RegExp) => flight.printed.filter((line) => pattern.test(line)).length;
  const bots = new Set(flight.eventsOf('switch').map(({ entity }) => entity));
  const deaths = flight.eventsOf('death').filter(({ entity }) => bots.has(entity));
  return {
    seconds: Math.round(flight.seconds),
    winner: flight.report.match?.winner ?? null,
    scores: flight.report.match?.scores.map(({ score }) => score).join('-'),
    onTime: count(/^Time is up/) > 0,
    captures: count(/ captures the /),
    returns: count(/ returns the /),
    carriersShot: count(/ is shot down.* drops the /),
    deaths: deaths.length,
    crashes: deaths.filter(({ cause }) => cause === 'terrain').length,
    errors: flight.report.errors.length,
    findings: flight.report.findings.map(({ kind, entity }) => `${kind} of ${entity}`),
  };
}

/** Flies the example, and counts the seconds for which the SAM site holds each bot on its way. */
export function flyHiddenPath() {
  const flight = scenario({ mission: 'hidden_path', packs: [examplePack('hidden_path')] });
  const seenS = { hidden: 0, straight: 0 };
  let arrived = false;
  flight.fly(Infinity, ({ tick }) => {
    if (tick % TICKS_PER_SECOND !== 0) return;
    arrived ||= flight.printed.includes('arrived');
    for (const { id, state } of flight.entity('sam').sensing!.contacts) {
      if (state === 'coasting') continue;
      if (id === flight.entity('hidden').id) seenS.hidden++;
      if (id === flight.entity('straight').id && !arrived) seenS.straight++;
    }
  });
  return { flight, seenS, arrived };
}

/** Each stock task's base weight and, for an objective, the least and the most that it weighs with bonuses. */
export const STOCK = {
  'return flag': [5001, 5101, 5321],
  'capture flag': [5000, 5100, 5320],
  'kill flag carrier': [4800, 4800, 5120],
  'mounted escort': [4700],
  'return turret fire': [4675],
  'need item badly': [4650],
  'return fire': [4600],
  'detect mine': [4500],
  'taunt victim': [4400],
  'need item': [4350],
  'destroy turret': [4300],
  'defend flag': [3900, 4000, 4220],
  'grab flag': [3850, 3950, 4170],
  'mortar turret': [3400, 3500, 3600],
  'escort capper': [3250, 3350, 3470],
  'repair generator': [3200, 3300, 3620],
  'laze object': [3200, 3300, 3400],
  'attack generator': [3100, 3200, 3520],
  'defend generator': [3100, 3200, 3420],
  'repair turret': [3100, 3200, 3420],
  'found enemy': [3000],
  'attack inventory': [2900, 2800, 2920],
  'found item': [2500],
  patrol: [2000],
  'found tough enemy': [1000],
};

/** Notes any weight that, apart from a data file's orders, is not what the table says. */
export function auditWeights({ tick, entities }, offTable: Set<string>) {
  if (tick % 60 !== 0) return;
  for (const { name, weight, parts } of entities.flatMap(({ annotations }) => annotations.weights)) {
    if (weight === 0 || !STOCK[name]) continue;
    const [base, least = 0, most = base] = STOCK[name];
    const part = (wanted) => parts.find((each) => each.name === wanted)?.value ?? 0;
    const own = weight - part('orders');
    if (part('base') !== base || own < least || own > most) offTable.add(`${name} ${weight}`);
  }
}
