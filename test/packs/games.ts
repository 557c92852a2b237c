// Flights of the tasks pack's games and of the example packs, shared by the tests and the soak runs.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { BUNDLED_PACKS_FOLDER, readPackFiles } from '../../src/cli/io/disk';
import { TICKS_PER_SECOND } from '../../src/math';
import { loadPack } from '../../src/pack';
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
    winner: flight.printed.join('\n').match(/^(\w+) wins with/m)?.[1] ?? null,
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
