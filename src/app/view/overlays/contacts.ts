import { addScaled, clamp, distance, TICKS_PER_SECOND, type WorldVector } from '../../../math';
import type { EntityFrame, Frame } from '../../../run';
import type { ContactState } from '../../../sim';
import { areHostile, presenceOf } from '../core/entities';
import type { Mark } from '../sketch/sketch';
import { ANY_SIDE, type Overlay, RANK } from './overlay';

const LOOKS: Readonly<Record<ContactState, Pick<Mark, 'glyph' | 'colour' | 'dashed'>>> = {
  detected: { glyph: 'circle', colour: 0xffe27a },
  locked: { glyph: 'brackets', colour: 0xff8fc8 },
  coasting: { glyph: 'circle', colour: 0xc4ccd8, dashed: true },
};

/** With more contacts than this, the lines of sight grow fainter. */
const FEW = 6;

export interface ContactTie {
  readonly id: number;
  readonly state: ContactState;
  readonly reacted: boolean;
  /** Where the observer last knew it to be. */
  readonly known: WorldVector;
  readonly knownVelocity: WorldVector;
  /** Where it really is, unless it has just died. */
  readonly actual: WorldVector | null;
  /** As a script reads it: 0 while the contact is in view. */
  readonly ageS: number;
}

export function tiesOf(frame: Frame, observer: EntityFrame): ContactTie[] {
  return (observer.facet('contacts') ?? []).map(
    ({ id, state, reacted, position, velocity, lastSeenTick }) => ({
      id,
      state,
      reacted,
      known: position,
      knownVelocity: velocity,
      actual: frame.entity(id)?.position ?? null,
      ageS: state === 'coasting' ? (Math.floor(frame.tick) - lastSeenTick) / TICKS_PER_SECOND : 0,
    }),
  );
}

export const contacts: Overlay = {
  id: 'contacts',
  name: 'Contacts',
  about: 'What the selected craft knows, tied to what is true.',
  shownAtFirst: true,
  legend: [
    ...(['detected', 'locked', 'coasting'] as const).map((text) => ({
      ...LOOKS[text],
      sample: LOOKS[text].glyph,
      text,
    })),
    { sample: 'saltire', colour: ANY_SIDE, text: 'last known position' },
    { sample: 'dashed', colour: LOOKS.detected.colour, text: 'not yet reacted' },
  ],
  draw(moment, sketch) {
    const { frame, focus, lens, insideId } = moment;
    if (!focus) return;
    const ties = tiesOf(frame, focus);
    const sightOpacity = Math.min(1, FEW / ties.length) ** 0.7;
    for (const { id, state, reacted, known, knownVelocity, actual, ageS } of ties) {
      const target = frame.entity(id);
      const { glyph, colour, dashed } = LOOKS[state];
      const hostile = !target || areHostile(frame, focus.info.faction, target.info.faction);
      const opacity = hostile ? 1 : 0.5;
      const coasting = state === 'coasting';
      // A position is renewed only at each sensor check, so the symbol rides on the target and a tie shows the lag.
      const shown =
        target && !coasting ? presenceOf(moment, target.info, target, target.value('height')) : null;
      const symbol = shown?.position ?? known;
      const sizePx = shown ? (2 * shown.radiusPx) / shown.scale : 0;
      const radiusPx = clamp(0.6 * sizePx, target?.info.projectileKind ? 8 : 15, 70);
      sketch.mark(symbol, { glyph, colour, dashed, radiusPx, opacity });
      if (actual && distance(known, actual) > 8 * lens.metresPerPixel(known) && (hostile || coasting)) {
        sketch.mark(known, { glyph: 'saltire', colour, radiusPx: 3, opacity });
        sketch.line(known, actual, { colour, opacity: 0.8 * opacity, dashPx: 5, onTop: true });
      }
      if (hostile && insideId === null) {
        const pen = {
          colour,
          opacity: sightOpacity * (state === 'locked' ? 0.6 : 0.35),
          dashPx: reacted ? 0 : 8,
          widthPx: 1,
        };
        sketch.line(focus.position, symbol, pen);
      }
      if (coasting) {
        sketch.line(known, addScaled(known, knownVelocity, ageS), { colour, opacity: 0.6, widthPx: 1 }, 0);
        const text = `${target?.info.name ?? 'contact'} last seen ${ageS.toFixed(1)} s ago`;
        sketch.label(known, { text, colour, rank: RANK.note, clearPx: 15 });
      }
    }
  },
  caption({ info }, { focus }) {
    const contact = focus?.facet('contacts')?.find(({ id }) => id === info.id);
    if (!contact || (contact.reacted && info.faction === focus?.info.faction)) return null;
    return contact.reacted ? contact.state : `${contact.state}, not yet reacted`;
  },
};
