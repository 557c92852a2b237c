import { addScaled, distance, EARTH_RADIUS_M, lerp, upAt, type WorldVector } from '../../../math';
import type { ZoneInfo } from '../../../run';
import { type NavigationGraph, neighbourOf } from '../../../sim/navigation/graph';
import { spaced } from '../../state/wording';
import { onRunway, runwayNumber } from '../scenery/runways';
import { drawBand, drawPath, sweep } from '../sketch/sketch';
import { type Overlay, RANK } from './overlay';

const AIRFIELD_COLOUR = 0xc9d6e6;
const APPROACH_M = 8000;
const NAMED_WITHIN_M = 40_000;

export const airfields: Overlay = {
  id: 'airfields',
  name: 'Airfields',
  about: 'Runways in use, with the tower’s clearance under each name.',
  shownAtFirst: true,
  legend: [{ sample: 'dashed', colour: AIRFIELD_COLOUR, text: 'approach, while there is traffic' }],
  draw({ recording, frame, lens }, sketch) {
    const busy = frame.facet('towers')?.some(({ clearances }) => clearances.length > 0);
    for (const runway of recording.scene.runways) {
      if (distance(runway.centre, lens.eye) > NAMED_WITHIN_M + lens.focusM) continue;
      const pointAt = onRunway(runway);
      const threshold = pointAt(-runway.lengthM / 2, 0);
      const text = `${runway.name} ${String(runwayNumber(runway.headingDeg)).padStart(2, '0')}`;
      if (busy || lens.focusM > 1000)
        sketch.label(threshold, {
          text,
          colour: AIRFIELD_COLOUR,
          rank: RANK.scenery,
          quiet: true,
          clearPx: 8,
        });
      if (busy)
        sketch.line(
          threshold,
          pointAt(-runway.lengthM / 2 - APPROACH_M, 0),
          { colour: AIRFIELD_COLOUR, opacity: 0.7, dashPx: 12, onTop: true },
          0.1,
        );
    }
  },
  caption({ info }, { frame }) {
    const clearances = frame.facet('towers')?.flatMap((tower) => tower.clearances) ?? [];
    const given = clearances.find(({ entity }) => entity === info.id);
    return given ? spaced(given.clearance) : null;
  },
};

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

const GRAPH_COLOUR = 0x8fe8d8;
/** Distant ground is drawn coarsely, and would swallow a line that lay on it. */
const LIFT_M = 40;

const [EAST, NORTH_EAST, NORTH, NORTH_WEST, WEST] = [0, 1, 2, 3, 4];

type Segment = readonly [WorldVector, WorldVector];

/** Each link once. A diagonal is left out where square links lead the same way, which keeps open ground readable. */
function segmentsOf(graph: NavigationGraph): Segment[] {
  const { links } = graph;
  const points = graph.points.map((point) => addScaled(point, upAt(point), LIFT_M));
  const has = (node: number, step: number): boolean => (links[node] & (1 << step)) !== 0;
  const leads = (node: number, first: number, second: number): boolean =>
    has(node, first) && has(neighbourOf(graph, node, first), second);
  const implied = (node: number, aside: number): boolean =>
    leads(node, aside, NORTH) || leads(node, NORTH, aside);
  return points.flatMap((point, node) =>
    [EAST, NORTH, ...(implied(node, EAST) ? [] : [NORTH_EAST]), ...(implied(node, WEST) ? [] : [NORTH_WEST])]
      .filter((step) => has(node, step))
      .map((step) => [point, points[neighbourOf(graph, node, step)]] as const),
  );
}

const drawn = new WeakMap<NavigationGraph, Segment[]>();

export const navigation: Overlay = {
  id: 'navigation',
  name: 'Navigation graph',
  about: 'Where sortie.path can lead: the ground within the mission’s slope limit.',
  shownAtFirst: true,
  legend: [{ sample: 'line', colour: GRAPH_COLOUR, text: 'a link between two nodes' }],
  draw({ recording }, sketch) {
    const graph = recording.scene.navigation;
    if (!graph) return;
    if (!drawn.has(graph)) drawn.set(graph, segmentsOf(graph));
    const pen = { colour: GRAPH_COLOUR, opacity: 0.3, widthPx: 1 };
    for (const [from, to] of drawn.get(graph)!) sketch.line(from, to, pen);
  },
};
