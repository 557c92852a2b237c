// A rerun after an edit, in a pack of a few files and in a source checkout of some 6,000.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { readPackFiles } from '../src/cli/io/disk';
import { fromGeodetic, upAt } from '../src/math';
import {
  createLibrary,
  type FileContent,
  HOME,
  loadPack,
  type PackFiles,
  TILE_SIZE,
  withEdits,
} from '../src/pack';
import { flyToEnd, Run, runSpec } from '../src/run';
import { toFace } from '../src/sim/terrain/cube';
import { entity, manifest, MISSION } from '../test/pack-text';
import { greyPng } from '../tools/art/terrain/png';
import { cpuMs, type Measure } from './measure';

const SCRIPT = 'function compute_control() return { throttle = 0.8, elevator = 0.03 } end';

/** Level 10 tiles in a square about home, with their cover, and as many other entities and missions as asked for. */
function* packFiles(tilesAcross: number, others: number): Generator<[string, FileContent]> {
  yield ['manifest.toml', manifest('t')];
  yield ['ai/pilot.lua', SCRIPT];
  yield [
    'missions/m.yaml',
    `anchor: home\n${MISSION.replace('heading: 90', 'heading: 90\n    ai: lua pilot')}`,
  ];
  for (let count = 0; count < others; count++) {
    yield [`entities/e${count}.toml`, entity(`t:e${count}`)];
    yield [`missions/m${count}.yaml`, MISSION];
    for (let object = 0; object < 10; object++) yield [`.git/objects/${count}/${object}`, 'x'];
  }
  const png = greyPng(
    Uint16Array.from({ length: TILE_SIZE * TILE_SIZE }, (_, at) => 33_000 + (at % 97)),
    TILE_SIZE,
  );
  const { x, y, z } = upAt(fromGeodetic(HOME));
  const { face, u, v } = toFace(x, y, z);
  const [west, south] = [u, v].map((share) => Math.floor(share * 1024) - Math.floor(tilesAcross / 2));
  for (let tile = 0; tile < tilesAcross * tilesAcross; tile++) {
    const stem = `terrain/world/f${face}/l10/tile_${west + (tile % tilesAcross)}_${south + Math.floor(tile / tilesAcross)}`;
    yield [`${stem}.png`, png];
    yield [`${stem}_lc.png`, png];
  }
}

function written(folder: string, files: Iterable<[string, FileContent]>): string {
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** All that the page does between Ctrl+Enter and the first five seconds of flight. */
function rerun(files: PackFiles, edit: number): void {
  const library = createLibrary([loadPack(withEdits(files, { 'ai/pilot.lua': `${SCRIPT} -- ${edit}` }))]);
  const [problem] = library.problems('t');
  if (problem) throw new Error(problem.message);
  flyToEnd(Run.start(library, runSpec('m', { seconds: 5 })));
}

export const measure: Measure = () => {
  const scratch = mkdtempSync(join(tmpdir(), 'sortie-bench-'));
  try {
    const small = readPackFiles(written(join(scratch, 'small'), packFiles(3, 0)));
    const folder = written(join(scratch, 'large'), packFiles(55, 50));
    rerun(small, 0);
    let large = small;
    const openMs = cpuMs(() => rerun((large = readPackFiles(folder)), 0));
    // Turn about, so that warming up favours neither.
    const tries = Array.from({ length: 40 }, (_, edit) =>
      [small, large].map((files) => cpuMs(() => rerun(files, edit))),
    );
    const [smallMs, largeMs] = [0, 1].map((which) => Math.min(...tries.map((pair) => pair[which])));
    return [
      {
        name: `Opening, checking and flying a pack of ${large.paths.length} files`,
        value: openMs,
        unit: 'ms',
      },
      { name: 'A rerun in it after an edit', value: largeMs, unit: 'ms' },
      {
        name: `The same against a pack of ${small.paths.length} files`,
        value: largeMs / smallMs,
        unit: '×',
        atMost: 1.25,
      },
    ];
  } finally {
    rmSync(scratch, { recursive: true });
  }
};
