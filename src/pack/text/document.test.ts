import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { entity, MISSION, problemsOf } from '../../../test/pack-text';
import { readMission } from '..';
import { readEntity } from '../formats/entity';

const inToml = (text) => problemsOf({ 'entities/a.toml': text }).join('\n');
const inYaml = (text) => problemsOf({ 'missions/m.yaml': text }).join('\n');

describe('a problem has a line, a column and a cause', () => {
  it.each([
    [entity('t:a', 'mesh = '), /:6:\d+ error Not valid TOML/],
    [entity('t:a', 'mesh = # later\n\nmanual = ""'), ':6:6 error Not valid TOML: A value is missing'],
    [entity('t:a', '[ai\nskill = 1'), ':6:3 error Not valid TOML: The line is unfinished.'],
    [
      entity('t:a', 'chaff_count = "3"'),
      ':6:15 error "entity.chaff_count" must be a number, not the text "3".',
    ],
    [entity('t:a').replace('air_vehicle', 'air_vehical'), /:4:12 error .* Did you mean "air_vehicle"\?/],
    [entity('t:a').replace('max_hp = 100', ''), ':1:2 error "entity.max_hp" is required.'],
    [entity('t:a', 'ai_scirpt = "x"'), /:6:1 warning .* is ignored. Did you mean "ai_script"\?/],
    [entity('t:a', '[ai]\nskil = 1'), /:7:1 error .* Did you mean "skill"\?/],
    [Buffer.from(entity('t:a'), 'utf16le'), /not UTF-8/],
  ])('in TOML: %#', (text, problem) => expect(inToml(text)).toMatch(problem));

  it.each([
    [
      MISSION.replace('[0, 1000, 0]', '[0, 1000]'),
      ':11:10 error "objects[0].pos" must have exactly 3 entries, not 2.',
    ],
    [MISSION.replace('    id', '\tid'), /:9:1 error Not valid YAML/],
    [`${MISSION}map: again`, ':16:1 error The key "map" is given twice.'],
    [`${MISSION}---\nname: x`, /second YAML document/],
    ['', /The file must be a table of keys, not empty/],
  ])('in YAML: %#', (text, problem) => expect(inYaml(text)).toMatch(problem));

  it('but a key that resembles nothing is passed over, as in the game', () => {
    expect(inToml(entity('t:a', 'designer = "x"\n[__proto__]\npolluted = true'))).toBe('');
    expect({}).not.toHaveProperty('polluted');
  });
});

it('reads a file the same with a byte-order mark and Windows line ends', () => {
  const saved = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  expect(readMission(saved(MISSION), 'm.yaml')).toEqual(readMission(MISSION, 'm.yaml'));
  expect(readEntity(saved(entity('t:a')), 'a.toml')).toEqual(readEntity(entity('t:a'), 'a.toml'));
});

describe('limits', () => {
  it('refuse an alias bomb, and allow ordinary aliases', () => {
    const levels = Array.from(
      { length: 30 },
      (_, at) => `l${at + 1}: &l${at + 1} [*l${at}, *l${at}, *l${at}]`,
    );
    expect(inYaml(`l0: &l0 x\n${levels.join('\n')}`)).toMatch(/limit of 100,000 values/);
    expect(inYaml('a: &a [*a]')).toMatch(/No anchor "&a" is complete/);
    expect(inYaml(MISSION.replace('[blue,', '[&us blue,').replace('side: blue', 'side: *us'))).toBe('');
  });

  it('refuse deep nesting', () => {
    const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
    const deep = /deeper than the limit of 200/;
    expect(inYaml(`${MISSION}x: ${nested(500_000)}`)).toMatch(deep);
    expect(inYaml('- '.repeat(500_000))).toMatch(deep);
    expect(inToml(`x = ${nested(500_000)}`)).toMatch(deep);
    expect(inToml(`${'a.'.repeat(500_000)}a = 1`)).toMatch(deep);
    expect(inYaml(`${MISSION}x: ${nested(190)}`)).toBe('');
    expect(inToml(entity('t:a', `x = ${nested(190)} # ${'['.repeat(300)}`))).toBe('');
  });

  it('refuse text over 2 MB', () => {
    expect(problemsOf({ 'ai/x.lua': ' '.repeat(2 ** 21 + 1) })).toEqual([
      expect.stringMatching(/limit of 2 MB/),
    ]);
  });
});

it('gives a definition or an error, and never throws, however a file is mangled', () => {
  const junk = fc.constantFrom(
    '',
    '[',
    ']',
    '{',
    '"',
    ':',
    '\n',
    '- ',
    '~',
    '*a',
    '&a ',
    '.nan',
    '1e999',
    '=',
    '.',
    '? ',
  );
  for (const [read, text] of [
    [readMission, MISSION],
    [readEntity, entity('t:a', '[ai]\nskill = 1')],
  ] as const) {
    fc.assert(
      fc.property(fc.nat(text.length), fc.nat(12), junk, (at, cut, insert) => {
        const { def, problems } = read(text.slice(0, at) + insert + text.slice(at + cut), 'file');
        expect(def === null).toBe(problems.some(({ severity }) => severity === 'error'));
      }),
      { seed: 1, numRuns: 150 },
    );
  }
});
