import { expect, it } from 'vitest';
import { stage } from '../../../../test/scenario';
import { spaceScene } from '../../../../test/space';
import { idOf, momentAt, record, strokesOf } from '../../../../test/viewing';
import { distance, dot, noseOf, subtract } from '../../../math';
import { FlightLogPlayer, openReplay, recordFile, Recording, toEnd } from '../../../run';
import { ships } from './ships';
import { shields, shockwaves, warps } from './space';

const cornersOf = (moment, effect) => strokesOf(moment, effect).face.flatMap(([corners]) => corners);

it('lights a shield on the side that is hit, and only for a moment', () => {
  const foe = { type: 'mantis', side: 'red', at: [-200, 0, 0], hold: '{ trigger = tick == 0 }' };
  const { recording } = record(spaceScene({ me: { type: 'lancet', hold: '{}' }, foe }), 60);
  const selectedId = idOf(recording, 'me');
  const moment = momentAt(recording, 5, { selectedId });
  const { position, orientation } = moment.focus!;
  const ahead = cornersOf(moment, shields).map((at) => dot(subtract(at, position), noseOf(orientation)));
  expect(ahead.length).toBeGreaterThan(0);
  expect(Math.max(...ahead)).toBeLessThan(0);
  expect(cornersOf(momentAt(recording, 50, { selectedId }), shields)).toEqual([]);
});

it('draws a shockwave at its true front', () => {
  const { recording } = record(
    spaceScene({ hulk: { type: 'bastion', hold: 'sortie.self_destruct() or {}' } }),
    430,
  );
  const wave = recording.events.find((event) => event.kind === 'shockwave')!;
  const [[point]] = strokesOf(momentAt(recording, wave.tick + 60), shockwaves).line;
  expect(distance(point, wave.position)).toBeCloseTo(wave.speedMps, 3);
});

it('opens a portal where the ship will leave', () => {
  const { recording } = record(spaceScene({ me: { type: 'lancet', hold: 'sortie.warp_out() and {}' } }), 200);
  const end = recording.events.find((event) => event.kind === 'death')!;
  for (const tick of [60, 170, 190]) {
    const [[glow]] = strokesOf(momentAt(recording, tick), warps).puff;
    expect(distance(glow, end.position)).toBeLessThan(3);
  }
});

it('draws the leaves of a shut door, and none of an open one', () => {
  const me = { type: 'lancet', bay: 'host', hold: 'sortie.open_bay(0) and {}' };
  const { recording } = record(spaceScene({ host: { type: 'haven', hold: '{}' }, me }), 200);
  const leaves = (tick) => strokesOf(momentAt(recording, tick), ships).face.length;
  expect([leaves(0), leaves(195)]).toEqual([8, 4]);
});

it("shows a ship's nozzles and bays in a replay that is played from its track", () => {
  const { library, spec } = stage({ mission: 'fleet:carrier', seconds: 0.5 });
  const player = new FlightLogPlayer(
    openReplay(toEnd(recordFile(library, spec, 'sortie')), library).flightLog,
  );
  const played = new Recording(player.header);
  player.advance(Infinity);
  played.apply(player.takeUpdate());
  const [fromTrack, flown] = [played, record({ mission: 'fleet:carrier' }, 30).recording].map((recording) => {
    const carrier = [...recording.entities.values()].find(({ ship }) => ship?.bays.length);
    const { puff, face } = strokesOf(momentAt(recording, 10, { selectedId: carrier.id }), ships);
    return { flames: puff.length, doors: face.length };
  });
  expect(Math.min(flown.flames, flown.doors)).toBeGreaterThan(0);
  expect(fromTrack.flames).toBeGreaterThanOrEqual(flown.flames);
  expect(fromTrack.doors).toBe(flown.doors);
});
