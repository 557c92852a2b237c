// Small scenes for pilots of the modes pack, and ways to read what they did.
import { distance, length } from '../../src/math';
import { type Flight, scenario } from '../scenario';

export const ORBIT_M = 400_000;

/** A spacecraft of the fleet, `[east, up, north]` metres from the middle of the scene. */
export function craft(id: string, type: string, side: string, [east, up, north]: number[], more = {}) {
  return {
    id,
    type: `fleet:${type}`,
    side,
    pos: [east, ORBIT_M + up, north],
    heading: 90,
    speed: 0,
    ...more,
  };
}

/** A script that flies straight on at a share of its top speed, and never fires. */
export const drone = (throttle = 0) => ({
  lua: `function compute_control() return { throttle = ${throttle} } end`,
});

/** The bundled pilot, after some lines that may use `mind`. */
export const pilotWith = (lines: string) => ({
  lua: `local mind = require("mind") require("pilot")\n${lines}`,
});

/** `data` is the mission's: wings, skill and orders. */
export function inSpace(objects: Record<string, unknown>[], data = {}, scene = {}) {
  return scenario({ objects, top: { space: true, anchor: { lat: 46.5, lon: 152 }, data }, ...scene });
}

export function switchesOf(flight: Flight, name: string) {
  const { id } = flight.entity(name);
  return flight.eventsOf('switch').filter(({ entity, what }) => entity === id && what === 'mode');
}

/** Each `mode` or `mode/submode` that a craft has entered, in order. */
export const modesOf = (flight: Flight, name: string) => switchesOf(flight, name).map(({ to }) => to);

export function modeOf(flight: Flight, name: string) {
  const mode = flight.entity(name).annotations.mode;
  return [mode?.name, mode?.submode].filter(Boolean).join('/');
}

/** Flies until a craft is in a mode, and throws if it is not within so many seconds. */
export function flyUntil(flight: Flight, name: string, mode: string, seconds = 60) {
  flight.fly(seconds, () => modeOf(flight, name) === mode);
  if (modeOf(flight, name) !== mode)
    throw new Error(`${name} never entered ${mode}: ${modesOf(flight, name)}`);
  return flight;
}

export const rangeOf = (flight: Flight, a: string, b: string) =>
  distance(flight.entity(a).position, flight.entity(b).position);

export const speedOf = (flight: Flight, name: string) => length(flight.entity(name).velocity);

/** The least and greatest of a reading over so many seconds. */
export function spanOf(flight: Flight, seconds: number, read: () => number) {
  const span = { least: Infinity, most: -Infinity };
  flight.fly(
    seconds,
    () =>
      void Object.assign(span, { least: Math.min(span.least, read()), most: Math.max(span.most, read()) }),
  );
  return span;
}

/** Whether any shot or blast has reached a craft, even if its shields took it. */
export const wasStruck = (flight: Flight, name: string) => flight.entity(name).damage.lastHit !== null;

/** The mission's objects that were destroyed. */
export function lossesOf(flight: Flight) {
  return flight.world.stage.mission.objects
    .map(({ id }) => flight.entity(id))
    .filter(({ death }) => death && death.cause !== 'departed');
}

/** All that has been spoken on the radio. */
export const said = (flight: Flight) => flight.eventsOf('radio').map(({ text }) => text);
