// A mission's variables: those of its `vary:` list or, without one, a spread around its own start.
import { clamp } from '../../math';
import {
  type Catalog,
  type MissionDef,
  type MissionObjectDef,
  OF_THE_WORLD,
  PERIODS,
  VARIATION_KINDS,
  type VariationDef,
  type VariationKind,
} from '../../pack';
import { UnusableInput } from '../spec';
import { measure } from './layout';
import { roundTo, type StartVariable } from './variables';

const PLACE_M = 3000;
const ALTITUDE_M = { least: 300, most: 2000 };
const HEIGHT_M = { least: 200, most: 1500 };
const SPEED_SHARE = 0.2;
const LEAST_FUEL_SHARE = 0.7;
const WIND_MPS = 10;
/** Two sides nearer than this may meet at any angle. Further out it narrows, so that their radars still find each other. */
const VISUAL_RANGE_M = 5000;
const ANGLE_DEG = { least: 20, most: 90 };
/** For craft that have somewhere to go. */
const ON_COURSE_DEG = 30;

/** Whether it can fly, parked or not. A ship at sea cannot, and a docked craft goes where its host does. */
function flies({ type, berth }: MissionObjectDef, catalog: Catalog): boolean {
  const model = catalog.entity(type)?.flightModel;
  return !!model && model.kind !== 'vessel' && !berth;
}

/** With the lead first: a player, or else the first in the air. No name stands for all that `kind` can apply to. */
function objectsNamed(
  mission: MissionDef,
  catalog: Catalog,
  name: string | null,
  kind: VariationKind,
): string[] {
  if (mission.objects.some(({ id }) => id === name)) return [name!];
  const members = mission.objects.filter(({ side }) => name === null || side === name);
  const craft = members.filter(
    (object) => flies(object, catalog) && (kind === 'fuel' || object.start === 'air'),
  );
  const group = craft.length > 0 || name === null ? craft : members;
  return group.toSorted((a, b) => Number(b.player) - Number(a.player)).map(({ id }) => id);
}

function areEnemies({ sides }: MissionDef, a: string, b: string): boolean {
  const allied = (one: string, other: string): boolean =>
    sides.some(({ id, allies }) => id === one && allies.includes(other));
  return a !== b && !allied(a, b) && !allied(b, a);
}

type Subjects = Pick<VariationDef, 'kind' | 'subject' | 'other'>;

function groupsOf(mission: MissionDef, catalog: Catalog, { kind, subject, other }: Subjects) {
  const others = other === null ? [] : objectsNamed(mission, catalog, other, kind);
  const subjects = objectsNamed(mission, catalog, subject, kind).filter((id) => !others.includes(id));
  return { kind, subjects, others };
}

function defaultSpread(mission: MissionDef, catalog: Catalog): VariationDef[] {
  const spread: VariationDef[] = [];
  const written = (subjects: Subjects): number => measure(mission, groupsOf(mission, catalog, subjects));
  function vary(subjects: Subjects, step: number, ends: (value: number) => [number, number]): void {
    const [min, max] = ends(written(subjects)).map((end) => roundTo(end, step));
    if (min < max) spread.push({ ...subjects, min, max });
  }
  const of = (kind: VariationKind, subject: string | null = null): Subjects => ({
    kind,
    subject,
    other: null,
  });
  const within =
    (reach: number) =>
    (value: number): [number, number] => [value - reach, value + reach];

  const craft = mission.objects.filter((object) => flies(object, catalog));
  const flying = craft.filter(({ start }) => start === 'air');
  const sides = [
    ...new Set(flying.toSorted((a, b) => Number(b.player) - Number(a.player)).map(({ side }) => side)),
  ];
  const enemy = sides.find((side) => areEnemies(mission, sides[0], side));
  const onCourse =
    mission.space ||
    mission.zones.length > 0 ||
    mission.objects.some(
      (object) => object.route || (!flying.includes(object) && areEnemies(mission, sides[0], object.side)),
    );

  if (flying.length > 0) vary(of('heading'), 1, within(onCourse ? ON_COURSE_DEG : 180));
  if (enemy !== undefined) {
    const between = (kind: VariationKind): Subjects => ({ kind, subject: sides[0], other: enemy });
    const rangeM = written(between('range'));
    const widestDeg = onCourse ? ON_COURSE_DEG : ANGLE_DEG.most;
    const angleDeg = clamp((ANGLE_DEG.most * VISUAL_RANGE_M) / rangeM, ANGLE_DEG.least, widestDeg);
    vary(between('range'), 10, () => [0.5 * rangeM, 1.5 * rangeM + Math.min(0.5 * rangeM, 1500)]);
    vary(between('bearing'), 1, within(angleDeg));
    vary(between('aspect'), 1, within(angleDeg));
    vary(between('height'), 10, within(clamp(rangeM / 2, HEIGHT_M.least, HEIGHT_M.most)));
  }
  if (mission.space) return spread;

  if (flying.length > 0) {
    vary(of('east'), 10, within(PLACE_M));
    vary(of('north'), 10, within(PLACE_M));
    vary(of('altitude'), 10, (metres) =>
      within(clamp(metres / 2, ALTITUDE_M.least, ALTITUDE_M.most))(metres),
    );
    for (const side of enemy === undefined ? [null] : [sides[0], enemy])
      vary(of('speed', side), 1, (mps) => within(SPEED_SHARE * mps)(mps));
  }
  if (craft.length > 0) vary(of('fuel'), 0.01, (share) => [LEAST_FUEL_SHARE * share, share]);
  vary(of('wind'), 1, (mps) => [0, Math.max(WIND_MPS, 1.5 * mps)]);
  vary(of('wind_from'), 1, within(180));
  return spread;
}

/** In the order in which they act: by kind, and for one kind, what moves everyone before what moves a few. */
export function spreadOf(mission: MissionDef, catalog: Catalog): StartVariable[] {
  const rank = ({ kind, subject }: VariationDef): number =>
    2 * VARIATION_KINDS.indexOf(kind) + Number(subject !== null);
  const variations = (mission.vary ?? defaultSpread(mission, catalog)).toSorted((a, b) => rank(a) - rank(b));
  return variations.map((variation) => {
    const { kind, subject, other, min, max } = variation;
    const groups = groupsOf(mission, catalog, variation);
    const empty = groups.subjects.length === 0 || (other !== null && groups.others.length === 0);
    if (empty && !OF_THE_WORLD.includes(kind))
      throw new UnusableInput(
        `${mission.source.file} varies "${kind}", but has no object that it could apply to.`,
      );
    // An angle is taken on the turn that is nearest to its range.
    const [value, period] = [measure(mission, groups), PERIODS[kind]];
    const turns = period ? Math.round(((min + max) / 2 - value) / period) * period : 0;
    const id = subject !== null && other === null ? `${subject}.${kind}` : kind;
    return { ...variation, ...groups, id, written: roundTo(value + turns, 0.01) };
  });
}
