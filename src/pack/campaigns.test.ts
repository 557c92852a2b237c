import { describe, expect, it } from 'vitest';
import { CAMPAIGN_FILES, frontline } from '../../test/campaign';
import { basePack } from '../../test/outside';
import { pack, problemsOf } from '../../test/pack-text';
import { readPackFiles } from '../cli/io/disk';
import { toGeodetic } from '../math';
import { Run, runSpec } from '../run';
import { readCampaign } from './formats/campaign';
import { createLibrary, loadPack, readText, withEdits } from './index';
import { seedOf, War } from './war';

const [WAR, RAID] = ['missions/war.yaml', 'templates/raid.yaml'] as const;
const changed = (path: typeof WAR | typeof RAID, from, to) => ({
  ...CAMPAIGN_FILES,
  [path]: CAMPAIGN_FILES[path].replace(from, to),
});

/** The sorties that follow from these outcomes. */
function sortiesOf(campaign, outcomes) {
  const war = new War(campaign);
  return outcomes.map((outcome) => {
    const sortie = war.nextSortie();
    if (sortie) war.record(sortie, outcome);
    return sortie;
  });
}

describe('checking', () => {
  it('passes a sound campaign, also with a BOM and CRLF', () => {
    expect(problemsOf(CAMPAIGN_FILES)).toEqual([]);
    const saved = (path: typeof WAR | typeof RAID) =>
      `\uFEFF${CAMPAIGN_FILES[path].replaceAll('\n', '\r\n')}`;
    expect(problemsOf({ ...CAMPAIGN_FILES, [WAR]: saved(WAR), [RAID]: saved(RAID) })).toEqual([]);
  });

  it.each([
    [/dynamic:[^]*/, '', /:1:\d+ error .* one theater or one story/],
    ['[blue, red]', '[blue]', /:2:\d+ error .* exactly 2/],
    ['side: blue', 'side: bleu', /:3:\d+ error .* no side "bleu"/],
    ['{ red:', '{ rad:', /:9:\d+ error .* no side "rad"/],
    ['cols: 2', 'cols: 0', /:7:\d+ error .* above 0/],
    ['cols: 2', 'cols: 3', /:8:\d+ error .* must be 3 × 2, 8-bit greyscale, not 2 × 2/],
    ['cols: 2', 'cols: 9999999', /:8:\d+ error .* limit/],
    ['frontlines/start.png', 'theaters/isle.toml', /:8:\d+ error .* not a PNG/],
    ['role: raid', 'weight: 0', /:11:\d+ error .* at least 1/],
    ['raid.yaml', 'riad.yaml', /:11:\d+ error There is no file .* Did you mean/],
    ['templates/raid', 'missions/story', /:11:\d+ warning .* no "template:" header/],
    [/isle/g, 'cape', /:6:\d+ error There is no file theaters\/cape.toml/],
    ['missions/story', 'templates/raid', /:14:\d+ error .* is a template/],
    ['unlock: isle', 'unlock: ilse', /:19:\d+ error .* no theater "ilse"/],
    ['{ id: finale', '{ id: final', /:20:\d+ error .* no story "final"/],
    ['- id: finale', '- id: opening', /:21:\d+ error .* used twice/],
    ['    theater: isle\n', '', /:17:\d+ error .* must name its "theater"/],
    [/ +next: .*\n/, '', /:20:\d+ warning The story "finale" can never be reached. It has no "trigger"/],
    ['after_sorties: 2', 'frontline_reaches: x', /:21:\d+ warning .* never holds/],
    [
      /dynamic:[^]*/,
      'dynamic: {}\nstory: [{ id: a, file: missions/story.yaml }]',
      /:4:\d+ warning .* no theaters/,
    ],
  ])('a campaign with %s as %s', (from, to, problem) => {
    const own = problemsOf(changed(WAR, from, to)).filter((each) => each.startsWith(WAR));
    expect(own).toContainEqual(expect.stringMatching(problem));
  });

  it.each([
    ['${ingress.lat}', '${ingres.lat}', /:15:\d+ error .* not declare "ingres". Did you mean "ingress"/],
    ['${opfor.count}', '${opfor.size}', /:8:\d+ warning The game has no fill "opfor.size"/],
    ['  role: raid\n', '', /:1:1 warning The header has no "role"/],
    [/^[^]*?(?=name:)/, '', /:1:1 warning .* no "template:" header/],
    ['hour: 12', 'hour: 25', /:11:15 error/],
    ['debug-entity', 'nothing', /:15:\d+ \w+ There is no entity/],
  ])('a template with %s as %s', (from, to, problem) => {
    expect(problemsOf(changed(RAID, from, () => to))).toContainEqual(expect.stringMatching(problem));
  });

  it('gives the column in the template, past blanks of another width', () => {
    const files = changed(RAID, 'alt: 3000', 'alt: high');
    const column = files[RAID].split('\n')[14].indexOf('high') + 1;
    expect(problemsOf(files)).toEqual([expect.stringContaining(`:15:${column} error`)]);
  });

  it('names, once, a frontline that leaves a blank unfilled', () => {
    expect(problemsOf({ ...CAMPAIGN_FILES, 'frontlines/won.png': frontline([200, 200, 0, 0]) })).toEqual([
      expect.stringMatching(/war.yaml:24:\d+ error frontlines\/won.png has no friendly cell/),
    ]);
  });

  it('checks and lists a template in a folder of its own', () => {
    const { [RAID]: raid, ...rest } = changed(WAR, 'templates/', 'sorties/');
    const library = createLibrary([pack('t', { ...rest, 'sorties/raid.yaml': raid })]);
    expect(library.missions.map(({ id }) => id)).toEqual(['story', 'sorties/raid']);
    expect(problemsOf({ ...rest, 'sorties/raid.yaml': raid.replace('hour: 12', 'hour: 25') })).toHaveLength(
      1,
    );
  });
});

it('numbers fillings by frontline, then flight size, then losses', () => {
  const nameAt = (files, start) =>
    Run.start(createLibrary([pack('t', files)]), runSpec('raid', { start })).world.stage.mission.name;
  expect([0, 1, 2, 6].map((start) => nameAt(CAMPAIGN_FILES, start))).toEqual([
    'isle sector 11.50000 21.50000 2 3',
    'isle sector 11.50000 20.50000 2 3',
    'isle sector 11.50000 21.50000 2 4',
    'isle sector 11.50000 21.50000 1 3',
  ]);
  expect(nameAt(changed(WAR, 'side: blue', 'side: red'), 0)).toBe('isle sector 10.50000 20.50000 0 3');
});

describe('a war', () => {
  const namesOf = (from, to, outcomes) =>
    sortiesOf(readCampaign(changed(WAR, from, to)[WAR], WAR).def, outcomes).map((sortie) => sortie?.name);
  const failing = (keys) =>
    namesOf('campaign_start', `campaign_start\n    on_fail: { ${keys} }`, ['failure', 'success'])[1];

  it('applies only the first of what a failure can do', () => {
    expect(failing('retry: false')).toBe('opening');
    expect(failing('next: { id: finale }')).toBe('finale');
    expect(failing('set_frontline: a.png, next: { id: finale }')).toBeUndefined();
    expect(failing('unlock_dynamic: true')).toBeUndefined();
  });

  it('wears the enemy down in alphabetical order, by successes only', () => {
    const lastOf = (unit, outcome) =>
      namesOf('role: raid', `role: raid, requires: enemy_${unit}`, ['success', outcome, 'success'])[2];
    expect(lastOf('arm', 'success')).toBeUndefined();
    expect(lastOf('arm', 'failure')).toBe('dynamic:isle:raid#2');
    expect(lastOf('sam', 'success')).toBe('dynamic:isle:raid#2');
  });

  it('is seeded by its name', () => expect(seedOf('Range War')).toBe(0xa24eed0baa32c88cn));
});

describe.skipIf(!basePack.present)('the base pack', () => {
  const files = basePack.present ? readPackFiles(basePack.path) : null!;
  const libraryOf = (edits = {}) => createLibrary([loadPack(withEdits(files, edits))]);
  const TEMPLATES = ['cap', 'intercept', 'sead', 'strike'].map((role) => `templates/nttr_${role}.yaml`);

  it("makes the game's draws", () => {
    const sorties = sortiesOf(libraryOf().findCampaign('campaign_nttr')!.def, Array(7).fill('success'));
    expect(sorties.map(({ name }) => name.replace('dynamic:nttr:', ''))).toEqual([
      ...['s01_first_light', 'intercept#1', 'intercept#2', 's02_line_holds'],
      ...['intercept#3', 'strike#4', 'intercept#5'],
    ]);
  });

  it("has the game's first filling", () => {
    const library = libraryOf();
    const places = library
      .findMission('nttr_intercept')!
      .def!.objects.map(({ position }) => toGeodetic(position));
    expect(places.map(({ latDeg, lonDeg }) => `${latDeg.toFixed(5)} ${lonDeg.toFixed(5)}`)).toEqual([
      '37.28846 -117.44444',
      '38.45513 -117.44444',
    ]);
    expect(library.findMission('nttr_strike')!.fillings!.text(0)).toContain('opfor count 18');
  });

  it.each(TEMPLATES)('flies %s', (path) => {
    const library = libraryOf();
    for (const start of [0, 1]) {
      const run = Run.start(library, runSpec(path.replace('.yaml', ''), { start, seconds: 1.1 }));
      while (!run.done) run.step();
      expect(run.world.progress.outcome).toBeNull();
      expect(run.world.progress.objects.size).toBe(run.world.stage.mission.objects.length);
    }
  });

  it.each([
    ['missions/campaign_nttr.yaml', 'unlock: nttr', 'unlock: ntr'],
    ...TEMPLATES.map((path) => [path, '${ingress.lon}', '${egress.lon}']),
  ])('names the line of a mistake in %s', (path, from, to) => {
    const library = libraryOf();
    const text = readText(files, path);
    const linesIn = (each) => library.check(library.packs[0].id, path, each).map(({ line }) => line);
    expect(linesIn(text)).toEqual([]);
    expect(linesIn(text.replace(from, () => to))).toEqual([text.split(from)[0].split('\n').length]);
  });
});
