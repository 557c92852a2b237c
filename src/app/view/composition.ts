// From a frame and the user's choices to all that is drawn. Nothing here needs a screen.
import { fromGeodetic, horizonAt } from '../../math';
import type { Recording } from '../../run';
import type { Viewing } from '../state/screen';
import { CAMERA_BY_MODE } from './cameras';
import { adjustmentOf, type Take } from './cameras/camera';
import { daylightAt, FAIR_WEATHER, starlightAt } from './core/daylight';
import { Lens, type Shot } from './core/lens';
import type { Instant, Moment } from './core/moment';
import { EFFECTS } from './effects';
import { shownOverlays } from './overlays';
import type { Sketch } from './sketch/sketch';

export interface Sitting extends Omit<Instant, 'compass'> {
  readonly viewing: Viewing;
  readonly ghost: Recording | null;
  /** Takes the camera's place. */
  readonly held?: Shot | null;
  readonly widthPx: number;
  readonly heightPx: number;
  colourOf(faction: number): number;
}

export function compose({ viewing, widthPx, heightPx, ghost, held, colourOf, ...rest }: Sitting): Moment {
  const { recording, frame, selectedId } = rest;
  const instant = { ...rest, compass: horizonAt(fromGeodetic(recording.scene.origin)) };
  const take: Take = held ?? CAMERA_BY_MODE[viewing.camera].take(instant, adjustmentOf(viewing.pose));
  const focusId = take.subjectId ?? selectedId;
  const overlays = shownOverlays(viewing.overlays);
  const moment: Moment = {
    ...instant,
    ghost,
    colourOf,
    lens: new Lens(take, widthPx, heightPx),
    light: (recording.scene.space ? starlightAt : daylightAt)(
      recording.scene.origin,
      frame.facet('weather') ?? FAIR_WEATHER,
    ),
    focus: frame.entity(selectedId ?? NaN) ?? frame.entity(focusId ?? NaN),
    insideId: take.insideId ?? null,
    captionsOf: (entity) => overlays.flatMap((overlay) => overlay.caption?.(entity, moment) ?? []),
  };
  return moment;
}

/** The overlays that describe places rather than craft. */
const FIXTURES = ['threats', 'zones', 'airfields'];

export function drawFixtures(moment: Moment, viewing: Viewing, sketch: Sketch): void {
  for (const { id, draw } of shownOverlays(viewing.overlays))
    if (FIXTURES.includes(id)) draw?.(moment, sketch);
}

export function drawMoment(moment: Moment, viewing: Viewing, sketch: Sketch): void {
  for (const effect of EFFECTS) effect(moment, sketch);
  for (const overlay of shownOverlays(viewing.overlays)) overlay.draw?.(moment, sketch);
}
