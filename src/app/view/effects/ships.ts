import {
  add,
  addScaled,
  type BodyVector,
  noseOf,
  rightWingOf,
  roofOf,
  scale,
  TICKS_PER_SECOND,
  toWorld,
  vector,
  type WorldVector,
} from '../../../math';
import type { EntityFrame } from '../../../run';
import { ease, tint } from '../../ui/colour';
import { luck, type Presence, presenceOf } from '../core/entities';
import type { Moment } from '../core/moment';
import type { Sketch } from '../sketch/sketch';
import { drawExplosion } from './damage';
import { type Effect, flameColour, scatter } from './effect';

const FLAME_PUFFS = 6;
/** Of a door, as a share of its passage's radius. */
const DOOR_SIZE = 1.16;
const BURST_TICKS = 20;
const BURSTS = 6;

/** Where a point of the ship is drawn. */
type Placing = (point: BodyVector) => WorldVector;

function drawEngines(
  { frame }: Moment,
  sketch: Sketch,
  ship: EntityFrame,
  shown: Presence,
  place: Placing,
): void {
  const { info, value } = ship;
  const burning = value('afterburner') > 0 || !!ship.facet('ship')?.warp;
  const power = burning ? 1.9 : 0.25 + 0.75 * (value('throttle') || 0);
  const nose = noseOf(ship.orientation);
  const colour = tint(0x58b4ff, 0xb9a4ff, power - 1);
  info.ship!.nozzles.forEach(({ position, radiusM }, number) => {
    const sizeM = radiusM * shown.scale * (0.95 + 0.1 * luck(info.id + number, Math.floor(frame.tick / 2)));
    const at = place(position);
    for (let puff = 0; puff < FLAME_PUFFS; puff += shown.scale > 1 ? 2 : 1) {
      const along = puff / FLAME_PUFFS;
      sketch.puff(addScaled(at, nose, -sizeM * (0.3 + 5 * power * along)), {
        radiusM: sizeM * (2.1 - 1.1 * along),
        colour: puff === 0 ? 0xcfeaff : colour,
        opacity: Math.min(1, 0.4 + 0.5 * power) * (1 - 0.8 * along),
        glow: 0.9,
      });
    }
  });
}

/** Two leaves that slide apart, square to the ship, at the second point of each bay's path. */
function drawDoors(sketch: Sketch, ship: EntityFrame, shown: Presence, place: Placing): void {
  const [right, roof] = [rightWingOf(ship.orientation), roofOf(ship.orientation)];
  ship.info.ship!.bays.forEach(({ path, radiusM }, number) => {
    const open = ease(0, 1, ship.facet('ship')?.doors[number] ?? 0);
    const [mouth, sizeM] = [place(path[1]), DOOR_SIZE * radiusM * shown.scale];
    const at = (across: number, up: number) =>
      addScaled(addScaled(mouth, right, across * sizeM), roof, up * sizeM);
    for (const side of [-1, 1]) {
      const panel = (from: number, to: number, colour: number) =>
        sketch.face(
          [at(side * from, -1), at(side * from, 1), at(side * to, 1), at(side * to, -1)],
          colour,
          1,
          1,
        );
      const lip = Math.min(1, open + 0.12);
      if (lip < 1) panel(lip, 1, 0x4b535f);
      if (open < 1) panel(open, lip, 0xc79a2c);
      const colour = open === 1 ? 0x58ff94 : open > 0 ? 0xffc040 : 0xff5040;
      for (const up of [-0.9, 0.9])
        sketch.puff(at(0.92 * side, up), {
          radiusM: 0.22 * sizeM,
          leastPx: 2,
          colour,
          opacity: 1,
          glow: 0.8,
        });
    }
  });
}

function spotOn({ info }: EntityFrame, draw: number): BodyVector {
  const { x, y, z } = scatter(info.id, draw);
  return vector(0.38 * x * info.ship!.lengthM, 0.6 * Math.sign(y) * info.radiusM, 0.5 * z * info.radiusM);
}

/** A damaged hull burns in more places as it weakens, and a hulk is racked by explosions. */
function drawFires(moment: Moment, sketch: Sketch, ship: EntityFrame, place: Placing): void {
  const { tick } = moment.frame;
  const { id, radiusM } = ship.info;
  const fires = (ship.value('damageLevel') - 1) * Math.ceil(radiusM / 10);
  for (let fire = 0; fire < fires; fire++) {
    const flicker = luck(id + fire, Math.floor(tick / 3));
    sketch.puff(place(spotOn(ship, fire)), {
      radiusM: (1.2 + 0.14 * radiusM) * (0.8 + 0.4 * flicker),
      colour: flameColour(0.25 + 0.35 * flicker),
      opacity: 0.9,
      glow: 0.6,
      billow: 1 + Math.floor(97 * flicker),
    });
  }
  if (!ship.facet('ship')?.dying) return;
  for (let back = 0; back < BURSTS; back++) {
    const burst = Math.floor(tick / BURST_TICKS) - back;
    const ageS = (tick - burst * BURST_TICKS) / TICKS_PER_SECOND;
    const position = place(spotOn(ship, burst));
    drawExplosion(moment, sketch, {
      seed: burst,
      position,
      velocity: ship.velocity,
      radiusM: 0.5 * radiusM,
      ageS,
    });
  }
}

/** Engine glow, bay doors and fires. */
export const ships: Effect = (moment, sketch) => {
  for (const ship of moment.frame.entities) {
    // A stored track has the ship, but not its state.
    const state = ship.info.ship && ship.facet('ship');
    if (!ship.info.ship || state?.parked || ship.info.id === moment.insideId) continue;
    const shown = presenceOf(moment, ship.info, ship, NaN);
    const place: Placing = (point) =>
      add(shown.position, toWorld(ship.orientation, scale(point, shown.scale)));
    if (!state?.dying) drawEngines(moment, sketch, ship, shown, place);
    drawDoors(sketch, ship, shown, place);
    drawFires(moment, sketch, ship, place);
  }
};
