import { addScaled, levelAt, noseOf, rightWingOf, TICKS_PER_SECOND } from '../../../math';
import type { EntityFrame } from '../../../run';
import { isAircraft } from '../../state/recording';
import { tint } from '../../ui/colour';
import { luck, type Presence, presenceOf } from '../core/entities';
import type { Moment } from '../core/moment';
import type { Sketch } from '../sketch/sketch';
import type { Effect } from './effect';

const FLAME_PUFFS = 9;

function drawAfterburner({ frame }: Moment, sketch: Sketch, craft: EntityFrame, shown: Presence): void {
  const nose = noseOf(craft.orientation);
  const sizeM = Math.min(shown.sizeM, 18 * shown.scale);
  const lengthM = sizeM * (0.3 + 0.05 * luck(craft.info.id, Math.floor(frame.tick / 2)));
  const step = shown.scale > 1 ? 3 : 1;
  for (let i = 0; i < FLAME_PUFFS; i += step) {
    const along = i / FLAME_PUFFS;
    sketch.puff(addScaled(shown.position, nose, -shown.tailM - lengthM * along), {
      radiusM: sizeM * 0.085 * (1 - 0.55 * along),
      colour: tint(0xffb060, 0x7a70ff, 1.3 * along),
      opacity: 0.85 - 0.55 * along,
      glow: 0.75,
    });
  }
}

function drawLights({ frame, light }: Moment, sketch: Sketch, craft: EntityFrame, shown: Presence): void {
  const lamp = { radiusM: 0.7, leastPx: 4, opacity: light.darkness, glow: 1 };
  const wing = rightWingOf(craft.orientation);
  const middle = addScaled(shown.position, noseOf(craft.orientation), -0.35 * shown.tailM);
  sketch.puff(addScaled(middle, wing, -shown.spanM / 2), { ...lamp, colour: 0xff4030 });
  sketch.puff(addScaled(middle, wing, shown.spanM / 2), { ...lamp, colour: 0x40ff80 });
  if ((frame.tick / TICKS_PER_SECOND + luck(craft.info.id, 0)) % 1.2 < 0.08)
    sketch.puff(middle, { ...lamp, radiusM: 2.4, leastPx: 9, colour: 0xffffff });
}

/** Slower than life, or the blades would seem to stand still. */
const ROTOR_TURNS_PER_S = 3.7;

/** Every living entity's model, with its afterburner and, at night, its lights. */
export const craft: Effect = (moment, sketch) => {
  for (const entity of moment.frame.entities) {
    const { info, value, facet } = entity;
    // A parachute is recorded in the attitude that its aircraft had.
    const orientation = info.category === 'effect' ? levelAt(entity.position, 0) : entity.orientation;
    if (info.id === moment.insideId || (info.ship && facet('ship')?.parked)) continue;
    const shown = presenceOf(moment, info, entity, value('height'));
    const { position, scale, wash } = shown;
    // Twice its size takes in its flame and its lights.
    if (!moment.lens.sees(position, 2 * shown.sizeM)) continue;
    const condition = value('damageLevel') > 0 ? 'damaged' : 'whole';
    sketch.figure({
      info,
      position,
      orientation,
      scale,
      wash,
      condition,
      value,
      facet,
      spin: (ROTOR_TURNS_PER_S * moment.frame.tick) / TICKS_PER_SECOND,
      colour: moment.colourOf(info.faction),
    });
    if (!isAircraft(info) || info.ship) continue;
    if (value('afterburner') > 0) drawAfterburner(moment, sketch, entity, shown);
    if (moment.light.darkness > 0.1 && scale < 2) drawLights(moment, sketch, entity, shown);
  }
};
