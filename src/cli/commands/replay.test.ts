import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8 } from 'fflate';
import { beforeAll, describe, expect, it } from 'vitest';
import { basePack } from '../../../test/outside';
import { libraryWith } from '../../../test/scenario';
import { command, scratchFolder } from '../../../test/terminal';
import { distance } from '../../math';
import { FlightLogPlayer, openReplay, Recording, Run } from '../../run';
import { packReplay, unpackReplay } from '../../run/replay/container';

const write = scratchFolder();
const PILOT =
  '-- Überflieger\nfunction compute_control(_, tick) if tick == 9 then print("é") end\n return { throttle = 1, elevator = 0.1, trigger = true } end';

async function record(name, ...args) {
  const path = write(name, '');
  return { path, ...(await command('run', ...args, '--record', path, '--json')), bytes: readFileSync(path) };
}

describe('a .sortie file', () => {
  let made;
  beforeAll(async () => {
    made = await record(
      'duel.sortie',
      'duel',
      '--seconds',
      '5',
      '--seed',
      '3',
      '--ai',
      `red=${write('mine/pilot.lua', PILOT)}`,
    );
    write('mine/pilot.lua', 'error("the file has changed since")');
  });

  it('reruns from the scripts that it holds, to the same report', async () => {
    expect(await command('replay', made.path, '--json')).toMatchObject({
      status: 0,
      json: { ...made.json, verified: true },
    });
  });

  it('names the first tick on which a rerun diverges, and reports the flight as it was flown', async () => {
    const stored = unpackReplay(made.bytes);
    stored.packs.find(({ loose }) => loose).texts['pilot.lua'] = PILOT.replace(
      '0.1',
      'tick < 77 and 0.1 or 0.2',
    );
    const { status, json, err } = await command(
      'replay',
      write('diverging.sortie', packReplay(stored)),
      '--json',
    );
    expect([status, err]).toEqual([1, expect.stringContaining('tick 77')]);
    expect(json).toMatchObject({
      verified: false,
      diverged_tick: 77,
      hash: made.json.hash,
      log: made.json.log,
    });
    expect(json.entities.map(({ id, shots }) => [id, shots])).toEqual(
      made.json.entities.map(({ id, shots }) => [id, shots]),
    );
  });

  it('holds a track that follows the flight', () => {
    const { flightLog, library, spec } = openReplay(made.bytes, libraryWith());
    const player = new FlightLogPlayer(flightLog);
    const recording = new Recording(player.header);
    player.advance(Infinity);
    recording.apply(player.takeUpdate());
    for (const run = Run.start(library, spec); !run.done; run.step()) {
      for (const { id, position } of run.world.entities)
        expect(distance(recording.poseAt(id, run.tick).position, position)).toBeLessThan(1);
    }
  });

  it.each([
    ['cut', (bytes) => bytes.subarray(0, bytes.length - 1), /incomplete or has been altered/],
    ['cut in its header', (bytes) => bytes.subarray(0, 9), /incomplete or has been altered/],
    [
      'altered',
      (bytes) => bytes.map((byte, at) => (at === 999 ? byte ^ 1 : byte)),
      /incomplete or has been altered/,
    ],
    [
      'from a newer release',
      (bytes) => bytes.map((byte, at) => (at === 7 ? 0x39 : byte)),
      /version 9, from a newer Sortie/,
    ],
    ['something else', () => strToU8('hello'), /not a Sortie replay/],
    ['forged', (bytes) => packReplay({ ...unpackReplay(bytes), ticks: -1 }), /damaged, at ticks/],
  ])('is refused when it is %s', async (_, spoil, message) => {
    expect(await command('replay', write('spoilt.sortie', spoil(made.bytes)))).toMatchObject({
      status: 2,
      out: '',
      err: expect.stringMatching(message),
    });
  });

  it.skipIf(!basePack.present)('names a pack that is missing, and reruns once it is given', async () => {
    const flight = ['ia_dogfight', '--seconds', '2', '--ai', 'bandit1=lua ace', '--pack', basePack.path];
    const { path, json } = await record('base.sortie', ...flight);
    expect(await command('replay', path, '--json')).toMatchObject({
      status: 1,
      json: { ticks: 120, problem: expect.stringContaining('"fl-base-pack"') },
    });
    expect(await command('replay', path, '--json', '--pack', basePack.path)).toMatchObject({
      json: { hash: json.hash, verified: true },
    });
  });

  it.each([1, 2])('verifies as version %i stored it', async (version) => {
    const path = join(import.meta.dirname, `../../../test/fixtures/replay-v${version}.sortie`);
    expect(await command('replay', path, '--json')).toMatchObject({ json: { verified: true } });
  });

  it('opens whole as version 1 stored it', () => {
    const replay = openReplay(
      readFileSync(join(import.meta.dirname, '../../../test/fixtures/replay-v1.sortie')),
      libraryWith(),
    );
    expect(replay).toMatchObject({
      obstacle: null,
      spec: { seed: 7, params: { pull: 0.2 } },
      flightLog: { ticks: 300, scene: { title: 'Fixture' } },
    });
    expect(replay.spec.inputs.map(({ kind }) => kind)).toEqual([
      'param',
      'command',
      'stick',
      'stick',
      'controller',
      'edit',
    ]);
    expect(replay.library.findScript('pilot').text).toContain('Überflieger');
    expect(replay.flightLog.trails.map(({ info }) => info.category)).toEqual([
      'air_vehicle',
      'air_vehicle',
      'projectile',
    ]);
  });
});

describe('an .acmi file', () => {
  it('is summarised with its objects and seconds', async () => {
    const { path, json } = await record('duel.acmi', 'duel', '--seconds', '2');
    expect(await command('replay', path, '--json')).toMatchObject({
      status: 0,
      json: { objects: json.entities.length, seconds: 2 },
    });
  });
});
