import { EARTH_RADIUS_M, lerp, type WorldVector } from '../../../math';
import type { ZoneInfo } from '../../../run';
import { spaced } from '../../playback/wording';
import { drawBand, drawPath, sweep } from '../sketch/sketch';
import { type Overlay, RANK } from './overlay';

const ALERT_COLOURS: Readonly<Record<string, number>> = {
  peacetime: 0x74d68a,
  elevated: 0xf2d45e,
  conflict: 0xff9a40,
  war_state: 0xff5060,
};

/** A zone with no real ceiling fades out this far above its floor. */
const OPEN_TOP_M = 12_000;
const HIGHEST_CEILING_M = 30_000;

/** Long walls are cut up, to follow the curve of the planet. */
const LONGEST_PANEL_M = 5000;

/** A zone's rim at an altitude, as a closed path. Its shape is given in world X and Z. */
export function zoneRim({ outline }: ZoneInfo, altitudeM: number): WorldVector[] {
  const rim = outline.flatMap((from, corner) => {
    const to = outline[(corner + 1) % outline.length];
    const panels = Math.min(Math.ceil(Math.hypot(to.x - from.x, to.z - from.z) / LONGEST_PANEL_M) || 1, 32);
    return sweep(panels, (fraction) => {
      const [x, z] = [lerp(from.x, to.x, fraction), lerp(from.z, to.z, fraction)];
      return {
        x,
        y: Math.sqrt(Math.max((EARTH_RADIUS_M + altitudeM) ** 2 - x * x - z * z, 0)) - EARTH_RADIUS_M,
        z,
      };
    }).slice(0, -1);
  });
  return [...rim, rim[0]];
}

export const zones: Overlay = {
  id: 'zones',
  name: 'Airspace zones',
  about: 'By the owner’s alert level, with each intruder’s stage and dwell.',
  shownAtFirst: true,
  legend: Object.entries(ALERT_COLOURS).map(([level, colour]) => ({
    sample: 'area',
    colour,
    text: spaced(level),
  })),
  draw({ recording, frame, lens }, sketch) {
    for (const zone of recording.scene.zones) {
      const alert = frame.facet('sides')?.[zone.faction]?.alert ?? 'peacetime';
      const colour = ALERT_COLOURS[alert] ?? ALERT_COLOURS.peacetime;
      const open = zone.ceilingM > HIGHEST_CEILING_M;
      const floor = zoneRim(zone, zone.floorM);
      const top = zoneRim(zone, open ? zone.floorM + OPEN_TOP_M : zone.ceilingM);
      const postEvery = Math.ceil(floor.length / 24);
      drawBand(sketch, [floor, top], colour, 0.2, open ? 0 : 0.07);
      for (let i = postEvery; i < floor.length; i += postEvery)
        sketch.line(floor[i], top[i], { colour, opacity: 0.45, widthPx: 1 }, open ? 0 : 0.3);
      drawPath(sketch, floor, { colour, opacity: 0.9, widthPx: 2, onTop: true });
      if (!open) drawPath(sketch, top, { colour, opacity: 0.7 });
      const place = (open ? floor : top).find((point) => lens.spot(point));
      if (place) sketch.label(place, { text: zone.id, details: [spaced(alert)], colour, rank: RANK.note });
    }
  },
  caption({ info }, { frame }) {
    const records = frame.facet('intruders')?.filter(({ entity }) => entity === info.id) ?? [];
    const lines = records.map(
      ({ zone, stage, dwellS, inside }) =>
        `${zone}: ${spaced(stage)}, ${Math.floor(dwellS)} s${inside ? '' : ', left'}`,
    );
    return lines.join('; ') || null;
  },
};
