import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CAMPAIGN_FILES } from '../../../test/campaign';
import { manifest, soloMission } from '../../../test/pack-files';
import { pack as packOf } from '../../../test/pack-text';
import { command, scratchFolder } from '../../../test/terminal';
import { createLibrary } from '../../pack';
import { missionReportOf, Run, runSpec } from '../../run';
import { addEntity, MAX_ENTITIES } from '../../sim';

const write = scratchFolder();

function pack(id, changes = {}) {
  for (const [path, content] of Object.entries({ ...CAMPAIGN_FILES, ...changes }))
    write(`${id}/${path}`, content);
  return dirname(write(`${id}/manifest.toml`, manifest(id)));
}

const war = pack('war');
const run = (...flags) => command('run', 'war', '--pack', war, ...flags);
const told = ({ sorties }) => sorties.map(({ name, outcome }) => `${name} ${outcome}`);

describe('a campaign', () => {
  it('is flown until its story is told', async () => {
    const { status, json } = await run('--json');
    expect([status, json.end]).toEqual([0, 'story']);
    expect(told(json)).toEqual([
      'opening success',
      'dynamic:isle:raid#1 success',
      'dynamic:isle:raid#2 success',
      'finale success',
    ]);
  });

  it('says where it is stuck, and what was not reached', async () => {
    const { out } = await run('--assume', 'failure');
    expect(out).toMatch(/^Small War: 1 of 2 story missions reached in 3 sorties\nIt is stuck at opening/);
    expect(out).toMatch(/Not reached\n {2}finale/);
  });

  it('takes outcomes in turn, and flies a sortie with no outcome again', async () => {
    const assumed = await run('--assume', 'failure,success,failure', '--sorties', '3', '--json');
    expect(told(assumed.json)).toEqual(['opening failure', 'opening success', 'dynamic:isle:raid#1 failure']);
    expect(assumed.json.story[1]).toEqual({ id: 'finale', outcome: null, waits_for: 1 });
    const cut = await run('--seconds', '0.1', '--json');
    expect(told(cut.json)).toEqual(Array(3).fill('opening incomplete'));
  });

  it('is refused where one mission is wanted', async () => {
    expect((await command('hunt', 'war', '--pack', war)).err).toMatch(/"war" is a campaign/);
    expect((await run('--csv', 'x.csv')).err).toMatch(/--csv goes with one mission/);
    expect((await run('--ai', 'nobody=ace')).err).toMatch(
      /No mission of the campaign has an object "nobody"/,
    );
  });
});

describe('a template', () => {
  it('flies by its file, and its replay verifies on another filling', async () => {
    const replay = write('raid.sortie', '');
    const flown = await command('run', `${war}/templates/raid.yaml`, '--start', '1', '--record', replay);
    expect(flown).toMatchObject({ status: 0, err: '' });
    expect((await command('replay', replay, '--pack', war)).status).toBe(0);
    expect(await command('replay', replay).then(({ out, err }) => out + err)).toMatch(
      /needs the campaign of/,
    );
  });

  it('is tested on as many fillings as its list asks for, and is exported with its campaign', async () => {
    const template = `${CAMPAIGN_FILES['templates/raid.yaml']}expect: [{ runs: { starts: 3 } }, { outcome: success }]`;
    const folder = pack('tested', { 'templates/raid.yaml': template });
    const tested = await command('test', folder);
    expect(tested).toMatchObject({ status: 0, out: expect.stringMatching(/templates\/raid[^]*\b3\b/) });
    expect((await command('export', folder, '--out', `${folder}.zip`)).status).toBe(0);
    expect((await command('run', 'war', '--pack', `${folder}.zip`, '--assume', 'success')).status).toBe(0);
  });

  it('is hunted over its fillings, and what is found is a plain mission', async () => {
    const template = `${CAMPAIGN_FILES['templates/raid.yaml'].replace('timer(1)', 'timer(${player_flight.size})')}
expect:
  - runs: { seconds: 3.5 }
  - outcome: success`;
    const folder = pack('late', { 'templates/raid.yaml': template });
    const flags = ['--runs', '4', '--jobs', '1', '--out', `${folder}-found`, '--json'];
    const { json, err } = await command('hunt', 'raid', '--pack', folder, ...flags);
    expect(err).toBe('');
    const found = json.failures.find(({ kind }) => kind === 'expectation');
    expect(found.text).toMatch(/with filling 2/);
    expect(readFileSync(found.mission, 'utf8')).toMatch(/timer\(4\)/);
  });
});

describe('--mission-report', () => {
  async function reportOf(mission, ...flags) {
    const path = write('report.json', '');
    const { status } = await command('run', mission, '--mission-report', path, ...flags);
    return [status, Object.entries(JSON.parse(readFileSync(path, 'utf8')))];
  }

  it("has the game's fields in order, and leaves the player slots empty", async () => {
    const slot =
      '  - { id: p, type: "builtin:debug-entity", side: blue, pos: [900, 3000, 0], heading: 0, player: true }';
    const text = soloMission('', `${slot}\ntriggers: [{ on: timer(3), do: mission_success }]`);
    expect(await reportOf(write('timer/timer.yaml', text))).toEqual([
      0,
      Object.entries({
        mission_name: 'Solo',
        outcome: 'success',
        elapsed_seconds: 3,
        ticks: 181,
        triggers_fired: 1,
        live_entities: 1,
        spawned_objects: 1,
        entity_cap_refusals: 0,
      }),
    ]);
  });

  it('counts the spawns that a full world refuses', () => {
    const files = { 'missions/m.yaml': soloMission('') };
    const flight = Run.start(createLibrary([packOf('t', files)]), runSpec('m'));
    const [{ def, faction, position, orientation }] = flight.world.entities;
    for (let count = 0; count <= MAX_ENTITIES; count++)
      addEntity(flight.world, { def, faction, position, orientation });
    expect(JSON.parse(missionReportOf(flight))).toMatchObject({
      live_entities: MAX_ENTITIES,
      entity_cap_refusals: 2,
    });
  });

  it('gives the time of the last trigger check when the run is cut off, and one sortie of a campaign', async () => {
    const [, cut] = await reportOf(write('cut/cut.yaml', soloMission('')), '--seconds', '2');
    expect(Object.fromEntries(cut)).toMatchObject({ outcome: 'incomplete', elapsed_seconds: 1, ticks: 120 });
    const [, first] = await reportOf('war', '--pack', war);
    expect(Object.fromEntries(first)).toMatchObject({ mission_name: 'Solo', outcome: 'success' });
  });
});
