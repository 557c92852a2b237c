// An earlier revision, built beside this one, and a way to time the command of each on the same scripts and missions.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Figure } from './measure';

/** Gives the folder of a built revision. One that is named by its folder must be built already. */
export function buildBaseline(revision: string): string {
  if (existsSync(join(revision, 'dist/cli/sortie.js'))) return resolve(revision);
  const commit = execFileSync('git', ['rev-parse', '--short', `${revision}^{commit}`], {
    encoding: 'utf8',
  }).trim();
  const folder = resolve('.cache/baseline', commit);
  if (existsSync(join(folder, 'dist/cli/sortie.js'))) return folder;
  mkdirSync(folder, { recursive: true });
  execFileSync('git', ['archive', '--output', `${folder}.tar`, commit]);
  execFileSync('tar', ['-xf', `${folder}.tar`], { cwd: folder });
  rmSync(`${folder}.tar`);
  for (const script of ['setup', 'build']) execFileSync('npm', ['run', '-s', script], { cwd: folder });
  return folder;
}

/** What one whole process took. */
export interface Cost {
  /** By the clock. */
  readonly seconds: number;
  /** Of all its threads, the engine's compiler and collector included. */
  readonly cpuSeconds: number;
  readonly peakMegabytes: number;
  readonly output: string;
}

const REPORT_USAGE = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())))`;

/** These pin what later revisions let vary. Each is passed to a command that has it. */
const PINS = [
  ['--starts', 'fixed'],
  ['--rules', 'published'],
];

/** Gives a function that runs one subcommand of the build in a folder. */
export function commandIn(folder: string, subcommand: string): (...args: string[]) => Cost {
  const command = [join(folder, 'dist/cli/sortie.js'), subcommand];
  const help = execFileSync(process.execPath, [...command, '--help'], { encoding: 'utf8' });
  const pins = PINS.filter(([flag]) => help.includes(`${flag} `)).flat();
  return (...args) => {
    const start = performance.now();
    const { status, stdout, stderr, output } = spawnSync(
      process.execPath,
      ['--import', REPORT_USAGE, ...command, ...args, ...pins, '--json'],
      { encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe', 'pipe'], maxBuffer: 1 << 28 },
    );
    const seconds = (performance.now() - start) / 1000;
    // A mission that is lost gives 1.
    if (status !== 0 && status !== 1) throw new Error(stderr);
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3]!);
    return {
      seconds,
      cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
      peakMegabytes: maxRSS / 1000,
      output: stdout,
    };
  };
}

/** This build's command with the baseline's bundled packs, so that the two fly the very same flights. */
function twinOf(baseline: string): string {
  const folder = resolve('.cache/baseline/twin');
  rmSync(folder, { recursive: true, force: true });
  cpSync('dist/cli', join(folder, 'dist/cli'), { recursive: true });
  // The command takes the nearest packs above it.
  cpSync(join(baseline, 'packs'), join(folder, 'packs'), { recursive: true });
  return folder;
}

/** A run's hash, or how each fight of a tournament ended. */
function flightsIn({ output }: Cost): string {
  const { hash, fights } = JSON.parse(output);
  return hash ?? JSON.stringify(fights.map(({ winner, ticks, health }) => [winner, ticks, health]));
}

/** Runs the baseline and this build in turn. Gives the least that each took, having checked that they flew alike. */
export function race(
  baseline: string,
  rounds: number,
  subcommand: string,
  ...args: string[]
): [then: Cost, now: Cost] {
  const commands = [baseline, twinOf(baseline)].map((folder) => commandIn(folder, subcommand));
  const costs = Array.from({ length: rounds }, () => commands.map((command) => command(...args)));
  const [then, now] = [0, 1].map((side) => ({
    ...costs[0][side],
    seconds: Math.min(...costs.map((round) => round[side].seconds)),
    cpuSeconds: Math.min(...costs.map((round) => round[side].cpuSeconds)),
  }));
  if (flightsIn(now) !== flightsIn(then)) throw new Error('The two builds flew differently.');
  return [then, now];
}

export function figuresOf(name: string, [then, now]: [Cost, Cost], atLeast: number): Figure[] {
  return [
    { name: `${name}, the baseline`, value: then.seconds, unit: 's' },
    { name: '  this build', value: now.seconds, unit: 's' },
    { name: '  by the clock', value: then.seconds / now.seconds, unit: '× as fast', atLeast },
    { name: '  in processor time', value: then.cpuSeconds / now.cpuSeconds, unit: '× as fast' },
  ];
}

/** Writes a mission of these objects, and gives its path. */
export function missionFile(name: string, objects: object[]): string {
  const mission = {
    name,
    map: 'world',
    layer: 'world_clear',
    anchor: { lat: 46.5, lon: 152 },
    time: { hour: 12, minute: 0 },
    wind: { heading: 0, speed: 0 },
    sides: ['blue', 'red'],
    objects: objects.map((object) => ({ speed: 200, ...object })),
    triggers: [],
  };
  const folder = `.cache/missions/${name}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/${name}.yaml`, JSON.stringify(mission));
  return `${folder}/${name}.yaml`;
}
