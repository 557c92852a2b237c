// Whole sorties, shared by the one-seed tests and the many-seed ones.
import { expect } from 'vitest';
import { altitudeOf, toMap } from '../../src/math';
import { HOME } from '../../src/pack';
import { type Flight, loadBasePack, type Scene, scenario } from '../scenario';
import { baseWithStandIns } from '../stand-ins/pack';

export const SMALL_JETS = ['t38a', 'f5e', 'f16a', 'mig21bis', 'mig29a'];

/** Flies `circuit` from the built-in airfield until it has stopped, and notes how it went. */
export function flyCircuit(
  jet: string,
  { wind = { heading: 250, speed: 7 }, ...scene }: Scene & { wind?: object } = {},
) {
  const objects = [
    {
      id: 'jet',
      type: `fl-base:${jet}`,
      pos: [-1200, 0, 0],
      start: 'ground',
      speed: undefined,
      ai: 'lua circuit',
    },
  ];
  const flight = scenario({ objects, top: { anchor: 'home', wind }, packs: [loadBasePack()], ...scene });
  const self = flight.entity('jet');
  const place = () => ({
    ...toMap(HOME, self.position),
    speed: flight.gauges('jet').speed,
    gear: self.motion!.gear,
  });
  let topM = 0;
  const rolling: ReturnType<typeof place>[] = [];
  flight.fly(600, () => {
    topM = Math.max(topM, altitudeOf(self.position));
    if (topM > 1000 && self.motion!.onGround) rolling.push(place());
    return self.death !== null || flight.printed.length > 0;
  });
  return { flight, topM, rolling, end: place() };
}

/** The base pack's rule for a landing, and more: on its wheels and on the asphalt from touchdown to standstill. */
export function expectLanded({ flight, topM, rolling, end }: ReturnType<typeof flyCircuit>) {
  expect(topM).toBeGreaterThan(3200);
  expect(end.altitudeM).toBeLessThan(581.6);
  expect(end.speed).toBeLessThan(1);
  expect(
    rolling.filter(
      ({ eastM, northM, gear }) => Math.abs(eastM) > 1250 || Math.abs(northM) > 22.5 || gear < 1,
    ),
  ).toEqual([]);
  expect(flight.eventsOf('hit')).toEqual([]);
  expect(flight.report).toMatchObject({ findings: [], errors: [] });
}

/** A mission of the base pack, with a starter script in its player's slot. */
export function flyBaseMission(mission: string, script: string, scene: Scene = {}) {
  const ai = { player1: `lua starter:${script}` };
  return scenario({
    mission: `${baseWithStandIns().id}:${mission}`,
    ai,
    packs: [baseWithStandIns()],
    seconds: 900,
    ...scene,
  }).fly();
}

export function trucksDestroyed(flight: Flight) {
  const { entities } = flight.report;
  return entities.filter(
    ({ type, side, death }) => type === 'fl-base:ural375' && side === 'red' && death?.by === 'player1',
  ).length;
}

export const BASE_MISSIONS =
  `b1b_stream coop_strike f16a_intercept f16a_radar_missile f5e_defensive f5e_gunnery f5e_intercept
  f5e_ir_missile ia_dogfight ia_gun_run ia_sead mig29a_bvr s01_first_light s02_line_holds t38a_first_flight t38a_navigation`.split(
    /\s+/,
  );

/** Flies a base mission as it is written. Every aircraft must get well clear of the ground, and none hit it unharmed. */
export function expectAllFly(mission: string, seconds: number) {
  const flight = scenario({
    mission: `${baseWithStandIns().id}:${mission}`,
    packs: [baseWithStandIns()],
    seconds,
  });
  const grounded = new Set(
    flight.world.entities.filter(({ motion, def }) => motion && def.category === 'air_vehicle'),
  );
  expect(grounded.size).toBeGreaterThan(0);
  flight.fly(seconds, () =>
    grounded.forEach((each) => each.motion!.heightM > 120 && flight.seconds > 10 && grounded.delete(each)),
  );
  expect([...grounded].map(({ name }) => name)).toEqual([]);
  expect(flight.report.errors).toEqual([]);
  expect(
    flight.report.findings.filter(({ kind }) => kind === 'terrain' || kind === 'dead-controller'),
  ).toEqual([]);
}
