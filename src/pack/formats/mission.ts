import * as z from 'zod';
import { radians } from '../../math';
import { ALERT_LEVELS, type MissionDef, type SideDef, WEATHER_PRESETS } from '../defs';
import { HOME } from '../defs/airspace';
import { type Document, format } from '../text/document';
import { flag, nonNegative, type Path, positive } from '../text/schema';
import { parseYaml } from '../text/syntax';
import { checkKnown, forEachRepeat, idsIn, label } from './ids';
import { objectOf, objectSchema } from './mission-object';
import {
  navigationOf,
  navigationSchema,
  triggerOf,
  triggerSchema,
  zoneOf,
  zoneSchema,
} from './mission-sections';
import { readVariations } from './mission-vary';

/** Its entries are read one by one. */
const list = z.array(z.unknown());

const anchorSchema = z.preprocess(
  (value) => (value === 'home' ? { lat: HOME.latDeg, lon: HOME.lonDeg } : value),
  z
    .unknown()
    .refine((value) => typeof value === 'object', 'must be home, or { lat: ..., lon: ... }')
    .pipe(z.object({ lat: z.number().min(-89).max(89), lon: z.number().min(-180).max(180) })),
);

const schema = z.object({
  name: label,
  description: z.string().trim().default(''),
  map: label,
  layer: label,
  time: z.object({ hour: z.int().min(0).max(23), minute: z.int().min(0).max(59) }),
  wind: z.object({ heading: z.int().min(0).max(359), speed: nonNegative }),
  weather: z.object({ preset: z.enum(WEATHER_PRESETS).default('clear') }).prefault({}),
  time_scale: positive.default(10),
  anchor: anchorSchema.optional(),
  sides: list.min(1),
  objects: list.min(1),
  triggers: list,
  airspace_zones: list.optional(),
  expect: list.optional(),
  vary: list.optional(),
  navigation: navigationSchema.optional(),
  data: z.record(z.string(), z.unknown()).default({}),
  space: flag,
});

const sideSchema = z.preprocess(
  (value) => (typeof value === 'object' ? value : { id: value }),
  z.object({
    id: label,
    allies: z.array(label).default([]),
    alert: z.enum(ALERT_LEVELS).default('peacetime'),
  }),
);

/** A template or a campaign gives no definition and no error, only a note that says which it is. */
export const readMission = format<MissionDef>(parseYaml, (document) => {
  const other = otherKind(document);
  if (other) {
    document.note(`This is a ${other}, not a plain mission.`);
    return null;
  }
  const keys = document.read(schema);
  const anchor = keys?.anchor ? { latDeg: keys.anchor.lat, lonDeg: keys.anchor.lon } : null;
  const sideIds = uniqueIds(document, 'sides');
  const objectIds = uniqueIds(document, 'objects');
  uniqueIds(document, 'airspace_zones');

  const sides = document.readEach(sideSchema, ['sides'], (side, at) =>
    checkAllies(document, at, side, sideIds),
  );
  const objects = document.readEach(objectSchema, ['objects'], (object, at) =>
    objectOf(document, at, object, { anchor, sides: sideIds, objects: objectIds }),
  );
  const triggers = document.readEach(triggerSchema, ['triggers'], (trigger, at) =>
    triggerOf(document, at, trigger, objectIds),
  );
  const zones = document.readEach(zoneSchema, ['airspace_zones'], (zone, at) =>
    zoneOf(document, at, zone, sideIds),
  );
  if (zones.length > 0 && document.valueAt(['anchor']) !== undefined) {
    document.error(
      ['anchor'],
      'A mission cannot have both an anchor and airspace_zones, which use raw world X and Z.',
    );
  }
  const expect = document.readEach(z.record(z.string(), z.unknown()), ['expect'], (fields, at) => ({
    source: document.place(at),
    fields,
  }));
  const vary = readVariations(document, new Set([...objectIds, ...sideIds]));
  if (!keys) return null;

  return {
    source: document.place(['name']),
    id: missionId(document.file),
    name: keys.name,
    description: keys.description,
    map: keys.map,
    layer: keys.layer,
    time: keys.time,
    timeScale: keys.time_scale,
    wind: { headingRad: radians(keys.wind.heading), speedMps: keys.space ? 0 : keys.wind.speed },
    weather: keys.space ? 'clear' : keys.weather.preset,
    anchor,
    sides,
    objects,
    triggers,
    zones,
    expect,
    navigation: keys.navigation ? navigationOf(keys.navigation, anchor) : null,
    vary,
    data: keys.data,
    space: keys.space,
  };
});

export function missionId(path: string): string {
  return path.replace(/^missions\/|\.ya?ml$/gi, '').toLowerCase();
}

function otherKind(document: Document): string | null {
  const has = (key: string): boolean => document.valueAt([key]) !== undefined;
  if (has('template')) return 'template';
  return !has('objects') && ['story', 'dynamic', 'pilot'].some(has) ? 'campaign' : null;
}

function uniqueIds(document: Document, key: string): Set<string> {
  const ids = idsIn(document, key);
  forEachRepeat(ids, (id, index) => {
    if (id) document.error([key, index, 'id'], `The id "${id}" is used twice in "${key}".`);
  });
  return new Set(ids);
}

function checkAllies(document: Document, at: Path, side: SideDef, sides: ReadonlySet<string>): SideDef {
  side.allies.forEach((ally, index) => {
    if (ally === side.id) document.warn([...at, 'allies', index], 'A side need not name itself as an ally.');
    checkKnown(document, [...at, 'allies', index], 'side', ally, sides);
  });
  return { ...side, allies: side.allies.filter((ally) => ally !== side.id) };
}
