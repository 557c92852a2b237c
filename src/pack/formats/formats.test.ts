import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { entity, manifest, pack, problemsOf } from '../../../test/pack-text';
import { radians } from '../../math';
import { createLibrary, filesFrom, loadPack, readFlightModel } from '..';

const catalogOf = (files) => createLibrary([pack('t', files)]).catalog('t');

it.each([
  [manifest('t').replace('"1.0"', '"2.0"'), /manifest.toml:5:14: .* must be version 1/],
  [manifest('NUL'), /Windows device name/],
  [manifest('a/b'), /must not hold a slash/],
  [manifest('t').replace('priority = 50', ''), /"mod.priority" is required/],
])('refuses a faulty manifest: %#', (text, cause) => {
  expect(() => loadPack(filesFrom({ 'manifest.toml': text }))).toThrow(cause);
});

describe('an entity', () => {
  const station = (slot) => `[[hardpoints]]\nslot = ${slot}\nallowed = ["builtin:cannon"]\ndefault = ""\n`;
  const seat = (capabilities, more = '') =>
    `[[crew]]\nrole = "x"\ncapabilities = ${JSON.stringify(capabilities)}\n${more}\n`;

  it('falls back on the built-in trainer, eyeball and radius', () => {
    expect(
      catalogOf({ 'entities/a.toml': entity('T:A', 'sensors = ["t:gone"]\nflare_count = 70000') }).entity(
        't:a',
      ),
    ).toMatchObject({
      flightModel: { massKg: 3500 },
      sensors: [{ id: 'builtin:eyeball' }],
      collisionRadiusM: 8,
      flareCount: 65_535,
    });
  });

  it.each([
    [station(0) + station(0), /Two hardpoints have slot 0/],
    [station(0).replace('""', '"builtin:bomb"'), /not in "allowed"/],
    ['[damage.light]\nhp_fraction = 0.5', /"damage.heavy" is required/],
    ['projectile_kind = "bomb"', /only for the category/],
    [seat(['radar']), /One seat must have the "fly"/],
    [seat(['fly']) + seat(['fly']), /Only one seat may have the "fly"/],
    [seat(['fly', 'fire']), /"fire" exactly when/],
    [seat(['fly', 'fire'], 'stations = [3]'), /No hardpoint has slot 3/],
    [
      station(0) +
        seat(['fly', 'fire'], 'stations = [0]') +
        seat(['fire'], 'turret = "a"') +
        '[[turrets]]\nid = "a"\nstations = [0]',
      /Slot 0 already belongs to a seat/,
    ],
    [seat(['fly'], 'empty = true\nbot = "gunner"'), /empty and have a bot/],
  ])('is rejected by rule %#', (more, cause) => {
    const files = { 'entities/a.toml': entity('t:a', more), 'entities/b.toml': entity('t:b') };
    expect(problemsOf(files).join('\n')).toMatch(cause);
    expect(['t:a', 't:b'].map((id) => catalogOf(files).entity(id)?.id)).toEqual([undefined, 't:b']);
  });
});

describe('a weapon', () => {
  const text = `[weapon]\nid = "t:w"\nname = "W"\ntype = "missile"\ncategory = "air-to-air"
[guidance]\ntype = "infrared"\nfov_deg = 20
[performance]\nmax_range_nm = 2\nmax_speed_kts = 1000
[warhead]\nblast_radius_ft = 30\ndamage = 60
[load]\nweight_lb = 100\ndrag_factor = 0.001`;

  it('is turned into SI units, with an inline head', () => {
    expect(catalogOf({ 'weapons/w.toml': text }).weapon('t:w')).toMatchObject({
      maxRangeM: 3704,
      maxSpeedMps: expect.closeTo(514.444),
      blastRadiusM: expect.closeTo(9.144),
      massKg: expect.closeTo(45.359),
      maxG: 30,
      rounds: 1,
      seeker: {
        type: 'ir',
        head: { search: { maxRangeM: 9260, pod: 0.5 }, track: { azHalfRad: radians(30) }, lockHoldS: 1 },
      },
    });
  });

  it.each([
    ['max_range_nm = 2', '', /exactly one of max_range_nm/],
    ['max_range_nm = 2', 'max_range_nm = 2\nmin_range_nm = 3', /must not exceed/],
    ['fov_deg = 20', 'pitbull_nm = 1', /only for an active-radar/],
    ['fov_deg = 20', 'loft_bias_deg = 1', /both loft_bias_deg and loft_range_nm/],
    ['damage = 60', 'damage = -1', /at least 0/],
  ])('is rejected by rule %#', (from, to, cause) => {
    expect(problemsOf({ 'weapons/w.toml': text.replace(from, to) }).join()).toMatch(cause);
  });
});

it('needs the angles of a sensor unless it is omnidirectional', () => {
  const text = (more) =>
    `[sensor]\nid = "t:s"\nname = "S"\ntype = "infrared"\n${more}\n[search]\nmax_range_nm = 1\npod = 1`;
  expect(problemsOf({ 'sensors/s.toml': text('') })).toHaveLength(2);
  expect(problemsOf({ 'sensors/s.toml': `eccm = 1\n${text('')}` }).join()).toMatch(
    /belongs in the \[sensor\] table/,
  );
  expect(catalogOf({ 'sensors/s.toml': text('omnidirectional = true') }).sensor('t:s')).toMatchObject({
    type: 'ir',
    search: { azHalfRad: radians(180), maxRangeM: 1852 },
    track: null,
  });
});

it('rejects a flight model whose table has the wrong size or order', () => {
  const text = readFileSync(
    new URL('../../../packs/starter/aircraft/tern/tern.toml', import.meta.url),
    'utf8',
  );
  const withWave = (keys) =>
    readFlightModel(`${text.replace('[aero.cd_wave]', '[unused]')}\n[aero.cd_wave]\n${keys}`, 'x');
  expect(withWave('mach = [0, 1]\nvalues = [0, 2]').def).toMatchObject({
    cdWave: { breakpoints: [0, 1], values: [0, 2] },
  });
  expect(withWave('mach = [0, 1]\nvalues = [0]').problems[0].message).toMatch(/must have 2 entries/);
  expect(withWave('mach = [1, 0]\nvalues = [0, 0]').problems[0].message).toMatch(/must ascend/);
});

it("does not let a policy inherit the built-in one's figures", () => {
  const catalog = catalogOf({
    'zones/p.toml': '[policy]\nid = "p"\nname = "P"\n[escalation.elevated]\nhostile_dwell = 9',
  });
  expect(catalog.policy('p').escalation).toMatchObject({
    peacetime: { hostileDwellS: 0, complianceReset: true },
    elevated: { warningDwellS: 0, hostileDwellS: 9 },
  });
  expect(catalog.policy('gone').escalation.peacetime.hostileDwellS).toBe(180);
});

it('places an airport by one pair of coordinates', () => {
  const airport = (keys) => ({ 'airports/a.toml': `[airport]\nid = "a"\nname = "A"\n${keys}` });
  expect(catalogOf(airport('world_x = 111189.3\nworld_z = 0')).airports).toMatchObject([
    { id: 'builtin:airfield' },
    { latDeg: expect.closeTo(89, 4), lonDeg: expect.closeTo(90), elevationM: null },
  ]);
  expect(problemsOf(airport('lat = 1\nworld_x = 1')).join()).toMatch(/either lat and lon, or/);
});

it('lets a pack override part of the difficulty table', () => {
  expect(catalogOf({ 'data/difficulty.toml': '[ace]\nreaction_time_s = 2' }).difficulty).toMatchObject({
    ace: { reactionTimeS: 2, radarFraction: 1 },
    pilot: { reactionTimeS: 0.8 },
  });
});
