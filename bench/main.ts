// `npm run bench` takes every measure in one run; `npm run bench -- tick scale` takes those named. With
// `--baseline REVISION`, some are also taken of that revision.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { buildBaseline } from './baseline';
import type { Figure, Measure } from './measure';

/** Each is a file here that exports `measure`. */
const MEASURES = [
  'tick',
  'debrief',
  'crowd',
  'battle',
  'scale',
  'games',
  'recording',
  'long-run',
  'arena',
  'first-visit',
  'lua',
  'classics',
  'duels',
  'aces',
  'start-up',
  'grid',
  'script-cost',
  'pack',
  'analysis',
  'edit',
  'view',
];

function verdict({ value, atMost, atLeast }: Figure): string {
  if (atMost !== undefined) return `${value <= atMost ? 'met' : 'MISSED'}: at most ${atMost}`;
  if (atLeast !== undefined) return `${value >= atLeast ? 'met' : 'MISSED'}: at least ${atLeast}`;
  return '';
}

const { values, positionals: wanted } = parseArgs({
  options: { baseline: { type: 'string' } },
  allowPositionals: true,
});
const baseline = values.baseline && buildBaseline(values.baseline);
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of wanted.length > 0 ? wanted : MEASURES) {
  const { measure }: { measure: Measure } = await import(`./${name}.ts`);
  console.log(`\n${name}`);
  for (const figure of await measure(baseline)) {
    const value = `${Number(figure.value.toPrecision(3))} ${figure.unit}`;
    console.log(`  ${figure.name.padEnd(64)} ${value.padEnd(18)} ${verdict(figure)}`.trimEnd());
  }
}
