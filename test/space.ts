// Scenes in space, for the tests of spacecraft and of the modes that dock and depart.
import { expect } from 'vitest';
import { add, angleBetween, degrees, distance, noise, scale, subtract, TICK_S, toWorld } from '../src/math';
import type { Entity } from '../src/sim';
import { type Flight, type Scene, scenario } from './scenario';

/** `type` is an entity of the fleet, `at` is [east, up, north] of the scene's middle, and `hold` a Lua table of controls. */
type Craft = { type: string; at?: number[]; hold?: string; orders?: unknown } & Record<string, unknown>;

/** Craft by id. Each is blue, at rest and facing east, and flown by its type's pilot unless it has `hold` or `lua`. */
export function spaceScene(craft: Record<string, Craft>, scene: Scene = {}): Scene {
  const orders = {};
  const objects = Object.entries(craft).map(
    ([id, { type, at = [0, 0, 0], hold, orders: given, ...keys }]) => {
      if (given) orders[id] = given;
      const lua = hold && { lua: `function compute_control(state, tick) return ${hold} end` };
      return { id, type: `fleet:${type}`, pos: [at[0], 400_000 + at[1], at[2]], speed: 0, ...lua, ...keys };
    },
  );
  return { ...scene, objects, top: { space: true, anchor: 'home', data: { orders }, ...scene.top } };
}

export function inSpace(craft: Record<string, Craft>, scene: Scene = {}) {
  return scenario(spaceScene(craft, scene));
}

/** As `mode/submode`. */
export function modeOf(flight: Flight, name: string) {
  const { mode } = flight.entity(name).annotations;
  return [mode?.name, mode?.submode].filter(Boolean).join('/');
}

/** Flies until a craft is in a mode, or in a submode of it, and fails if it never is. */
export function flyUntil(flight: Flight, name: string, mode: string, seconds = 90) {
  flight.fly(seconds, () => modeOf(flight, name).startsWith(mode));
  expect(modeOf(flight, name)).toMatch(new RegExp(`^${mode}`));
  return flight;
}

export function bumpsIn(flight: Flight) {
  return flight.world.entities.filter(({ damage }) => damage.lastCollision).map(({ name }) => name);
}

export function rangeM(flight: Flight, a: string, b: string) {
  return distance(flight.entity(a).position, flight.entity(b).position);
}

function portOf({ def, position, orientation }: Entity) {
  const [port] = def.ship!.ports;
  const [arm, normal, across] = [port.position, port.normal, port.across].map((v) => toWorld(orientation, v));
  return { position: add(position, arm), normal, across };
}

/**
 * Docks a tender with a ship that cruises and turns on all three axes. The seed picks the ship, its turn, and where
 * the tender starts. How the ports meet is measured from the two poses, on the ticks before the latch catches.
 */
function dockUnderWay(seed: number) {
  const draw = (stream: number) => noise(seed, 0, 0, stream);
  const [type, throttle, stick] = (
    [
      ['drover', 0.8, 0.7],
      ['lancet', 0.25, 0.07],
      ['bastion', 1, 1],
      ['maul', 0.35, 0.12],
    ] as const
  )[seed % 4];
  const [rudder, elevator, aileron] = [
    Math.sign(draw(0)) * (0.6 + 0.4 * Math.abs(draw(1))),
    draw(2) / 2,
    draw(3) / 2,
  ];
  const hold = `{ throttle = ${throttle}, rudder = ${stick * rudder}, elevator = ${stick * elevator}, aileron = ${stick * aileron} }`;
  const at = [700 * draw(4), 400 * draw(5), Math.sign(draw(6)) * 500];
  const orders = { mode: 'dock', target: 'host' };
  const flight = inSpace(
    { host: { type, hold }, tender: { type: 'tender', at, heading: 180 + 180 * draw(7), orders } },
    { seed },
  );

  const [tender, host] = [flight.entity('tender'), flight.entity('host')];
  const seen: ReturnType<typeof portOf>[][] = [];
  flight.fly(120, () => !!tender.ship!.berth || void seen.push([portOf(tender), portOf(host)]));
  const [before, [own, other]] = seen.slice(-2);
  const [gapBefore, gap] = [before, [own, other]].map(([a, b]) => subtract(a.position, b.position));
  return {
    flight,
    latched: !!tender.ship!.berth,
    gapM: distance(own.position, other.position),
    angleDeg: degrees(
      Math.hypot(angleBetween(own.normal, scale(other.normal, -1)), angleBetween(own.across, other.across)),
    ),
    speedMps: distance(gap, gapBefore) / TICK_S,
  };
}

export function expectGentleDocking(seed: number) {
  const { flight, latched, gapM, angleDeg, speedMps } = dockUnderWay(seed);
  expect(latched).toBe(true);
  expect(gapM).toBeLessThan(0.5);
  expect(angleDeg).toBeLessThan(2);
  expect(speedMps).toBeLessThan(1);
  expect(bumpsIn(flight)).toEqual([]);
  expect(flight.report.errors).toEqual([]);
}
