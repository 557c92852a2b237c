// A template's file: a header, and a mission with `${blanks}`. The game fills those as text, comments and all, before
// it parses anything. So does this, and it keeps each line where it was, so that a problem has its place in the file.
import * as z from 'zod';
import { fromGeodetic, type LatLon } from '../../math';
import type { MissionDef } from '../defs';
import { PACK_LIMITS, type Problem, type Severity } from '../files/problem';
import { readMission } from './mission';
import { format, type Place, type Reading } from '../text/document';
import { didYouMean } from '../text/near-name';
import { parseYaml } from '../text/syntax';

/** The state of a war, as far as a template can tell. A place is null if the frontline has no such cell. */
export interface Situation {
  readonly theater: string;
  readonly target: LatLon | null;
  readonly ingress: LatLon | null;
  readonly enemies: number;
  /** The sortie's number among the dynamic ones. */
  readonly number: number;
}

/** From `template:` up to the next key in column 0. */
const HEADER = /^template:.*(?:\n(?:[ \t#].*)?$)*/m;
const BLANK = /\$\{([^{}\n]*)\}/g;

function fillsOfPlace(name: string, place: LatLon | null): [string, string][] {
  if (!place) return [];
  const point = fromGeodetic({ ...place, altitudeM: 0 });
  const [x, y, z] = [point.x, point.y, point.z].map((metres) => metres.toFixed(1));
  const [lat, lon] = [place.latDeg.toFixed(5), place.lonDeg.toFixed(5)];
  return Object.entries({ x, y, z, pos: `[${x}, ${y}, ${z}]`, lat, lon }).map(([key, value]) => [
    `${name}.${key}`,
    value,
  ]);
}

function fillsOf({ theater, target, ingress, enemies, number }: Situation): Map<string, string> {
  return new Map([
    ...fillsOfPlace('target_area', target),
    ...fillsOfPlace('ingress', ingress),
    ['target_area.name', `${theater} sector`],
    ['theater.id', theater],
    ['opfor.count', String(enemies)],
    ['player_flight.size', String(2 + (number % 3))],
  ]);
}

/** Fills every blank, so that a template can be checked with no campaign at hand. */
const SAMPLE: Situation = {
  theater: 'theater',
  target: { latDeg: 1, lonDeg: 0 },
  ingress: { latDeg: 0, lonDeg: 0 },
  enemies: 1,
  number: 1,
};
const FILL_NAMES = [...fillsOf(SAMPLE).keys()];

const headerSchema = z.object({
  role: z.string().optional(),
  fills: z.array(z.record(z.string(), z.unknown())).default([]),
});

const readHeader = format(parseYaml, (document) => {
  const header =
    document.valueAt(['template']) === undefined ? {} : document.read(headerSchema, ['template']);
  if (!header) return null;
  const { role, fills = [] }: Partial<z.output<typeof headerSchema>> = header;
  if (!role) document.warn(['template', 'role'], 'The header has no "role".');
  return { declared: new Set(fills.flatMap((fill) => Object.keys(fill))) };
});

const emptied = (text: string): string => text.replace(/[^\n]+/g, '');

export class Template {
  /** The header, and the lines of the mission. In each, the lines of the other are left empty. */
  private readonly header: string | null;
  private readonly lines: readonly string[];

  constructor(
    text: string,
    private readonly file: string,
    private readonly pack: string,
  ) {
    const clean = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
    const found = HEADER.exec(clean);
    this.header = found && emptied(clean.slice(0, found.index)) + found[0];
    this.lines = clean.replace(HEADER, emptied).split('\n');
  }

  /** The mission's text, as the game would load it. */
  text(situation: Situation): string {
    const fills = fillsOf(situation);
    return this.lines.join('\n').replace(BLANK, (blank, name: string) => fills.get(name) ?? blank);
  }

  /** The mission, with each problem and reference at its place in the template. */
  read(situation: Situation): Reading<MissionDef> {
    const fills = fillsOf(situation);
    const { def, problems, references } = readMission(this.text(situation), this.file, this.pack);
    const moved = <At extends Place>(at: At): At => ({
      ...at,
      column: this.columnBefore(fills, at.line, at.column, 'start'),
      endColumn: this.columnBefore(fills, at.line, at.endColumn, 'end'),
    });
    return {
      def,
      problems: problems.map(moved),
      references: references.map((reference) => ({ ...reference, place: moved(reference.place) })),
    };
  }

  /** All that is wrong with it in any war: in its header, in its blanks, and in the mission that it makes. */
  check(): Reading<MissionDef> {
    const header = this.header === null ? null : readHeader(this.header, this.file, this.pack);
    const declared = header ? header.def?.declared : new Set<string>();
    const own = [
      ...(header?.problems ?? [this.problem(1, 1, 1, 'warning', 'The template has no "template:" header.')]),
      ...(declared ? this.blankProblems(declared) : []),
    ];
    const { def, problems, references } = this.read(SAMPLE);
    // A blank that stays unfilled upsets its line, which would say the same thing less well.
    const said = new Set(own.flatMap(({ line, severity }) => (severity === 'error' ? line : [])));
    const all = [...own, ...problems.filter(({ line }) => !said.has(line))];
    return { def: said.size > 0 ? null : def, problems: all.sort((a, b) => a.line - b.line), references };
  }

  private blankProblems(declared: ReadonlySet<string>): Problem[] {
    const problems: Problem[] = [];
    for (const [row, line] of this.lines.entries()) {
      for (const { 0: blank, 1: name, index } of line.matchAll(BLANK)) {
        if (problems.length >= PACK_LIMITS.problemsPerFile) return problems;
        const report = (severity: Severity, message: string): number =>
          problems.push(this.problem(row + 1, index + 1, blank.length, severity, message));
        const [head] = name.split('.');
        if (!declared.has(head))
          report('error', `The header's "fills" do not declare "${head}".${didYouMean(head, declared)}`);
        else if (!FILL_NAMES.includes(name))
          report(
            'warning',
            `The game has no fill "${name}", and leaves it as it is.${didYouMean(name, FILL_NAMES)}`,
          );
      }
    }
    return problems;
  }

  /** From a column of the filled text to that of the template. One within a value goes to an edge of its blank. */
  private columnBefore(
    fills: Map<string, string>,
    line: number,
    column: number,
    edge: 'start' | 'end',
  ): number {
    let gained = 0;
    for (const { 0: blank, 1: name, index } of (this.lines[line - 1] ?? '').matchAll(BLANK)) {
      const [start, { length }] = [index + 1 + gained, fills.get(name) ?? blank];
      if (column <= start) break;
      if (column < start + length) return index + 1 + (edge === 'end' ? blank.length : 0);
      gained += length - blank.length;
    }
    return column - gained;
  }

  private problem(line: number, column: number, width: number, severity: Severity, message: string): Problem {
    const { pack, file } = this;
    return { pack, file, line, column, endColumn: column + width, severity, code: 'invalid', message };
  }
}
