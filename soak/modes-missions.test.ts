// Flies each mission of the modes and fleet packs once.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { BUNDLED_PACKS_FOLDER } from '../src/cli/io/disk';
import { expectMet } from '../test/expectations';
import { type Flight, scenario } from '../test/scenario';
import { examplePack } from '../test/packs/games';
import { lossesOf } from '../test/packs/pilots';

const MISSIONS = ['escort', 'convoy', 'stealth', 'battle', 'rearm', 'carrier', 'asteroids'];
const SCRIPTS = join(BUNDLED_PACKS_FOLDER, 'modes/ai');
/** A healthy flight hits no big ship. The frame's tests make one do so. */
const MISHAPS = ['recover'];

const flights = new Map<string, Flight>();
function flown(mission: string) {
  if (!flights.has(mission)) flights.set(mission, scenario({ mission }).fly());
  return flights.get(mission);
}

const stems = (prefix: string) =>
  readdirSync(SCRIPTS).flatMap((file) =>
    file.startsWith(prefix) ? [file.slice(prefix.length, -'.lua'.length)] : [],
  );

it.each(MISSIONS)('%s meets its expectations', (mission) => {
  expectMet(flown(mission));
});

it('every mode, submode of chase and step of docking is entered in them', () => {
  const labels = MISSIONS.flatMap((mission) => flown(mission).eventsOf('switch')).map(({ to }) => to);
  const entered = new Set(labels.flatMap((label) => [label, label.split('/')[0]]));
  const dockingLabel = (step) =>
    /label = "(.*)"/.exec(readFileSync(join(SCRIPTS, `dock_${step}.lua`), 'utf8'))[1];
  const all = [
    ...stems('mode_').filter((mode) => !MISHAPS.includes(mode)),
    ...stems('chase_').map((step) => `chase/${step}`),
    ...stems('dock_').map((step) => `dock/${dockingLabel(step)}`),
  ];
  expect(all.length).toBeGreaterThanOrEqual(18 + 13 + 7);
  expect(all.filter((label) => !entered.has(label))).toEqual([]);
});

it('battle has 24 craft or more, and both sides lose some', () => {
  const flight = flown('battle');
  expect(flight.world.stage.mission.objects.length).toBeGreaterThanOrEqual(24);
  expect(new Set(lossesOf(flight).map(({ faction }) => faction)).size).toBe(2);
});

it('escort flies in strict mode with no script error, and the fighters still fight', () => {
  const flight = scenario({ mission: 'escort', strict: true }).fly();
  expect(flight.report.errors).toEqual([]);
  expect(
    lossesOf(flight)
      .map(({ name }) => name)
      .join(),
  ).toMatch(/bandit.*truck/);
  expect(flight.eventsOf('switch')).toEqual([]);
});

it("the guide's mode trails an intruder, by order and as a weighted task", () => {
  expectMet(scenario({ mission: 'shadow:shadow', packs: [examplePack('shadow')] }));
});
