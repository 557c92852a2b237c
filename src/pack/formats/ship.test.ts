import { expect, it } from 'vitest';
import { entity, MISSION, problemsOf } from '../../../test/pack-text';

const ship = (more) => ({
  'entities/a.toml': entity('t:a', `[ship]\nrole = "fighter"\nlength_m = 16\n${more}`),
});
const port = (across) => `{ id = "p", pos = [0, 1, 0], normal = [0, 2, 0], across = ${across} }`;
const object = (keys) => ({ 'missions/m.yaml': MISSION.replace('heading: 90', `heading: 90\n    ${keys}`) });
const model = (afterburnerMps) => ({
  'aircraft/a/a.toml': `[aircraft]\nname = "A"\ntype = "spacecraft"\n[thrust]\nmax_speed_mps = 90\nresponse_s = 1
[turning]\npitch_deg_s = 9\nyaw_deg_s = 9\nroll_deg_s = 9\nresponse_s = 1
[afterburner]\nspeed_mps = ${afterburnerMps}\nburn_s = 1\nrecharge_s = 1`,
});

it('accepts a sound ship and flight model', () => {
  expect(problemsOf({ ...ship(`ports = [${port('[3, 0, 0]')}]`), ...model(91) })).toEqual([]);
});

it.each([
  [ship(`ports = [${port('[1, 1, 0]')}]`), /a.toml:9:\d+ error .* right angles/],
  [ship(`ports = [${port('[0, 0, 0]')}]`), /a.toml:9:\d+ error .* not all zeros/],
  [ship(`ports = [${port('[1, 0, 0]')}, ${port('[1, 0, 0]')}]`), /Two ports have the id "p"/],
  [ship('bays = [{ id = "b", radius_m = 9, path = [[0, 0, 0], [0, 0, 0]] }]'), /1 m or more/],
  [ship('sites = { engine = [0, 0, 0] }'), /no hit points to "engine"/],
  [ship('sheilds = { points = 1, recharge_s = 1 }'), /Did you mean "shields"/],
  [model(90), /a.toml:13:\d+ error .* above max_speed_mps/],
  [object('docked: on'), /no object "on"/],
  [object('hull: 0'), /must be above 0/],
])('names the fault in %j', (files, cause) => {
  expect(problemsOf(files)).toEqual([expect.stringMatching(cause)]);
});
