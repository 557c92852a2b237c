// Takeoffs and landings, in staged scenes. Whole sorties are in the soak.
import { describe, expect, it } from 'vitest';
import { basePack } from '../outside';
import { scenario } from '../scenario';
import { baseWithStandIns } from '../stand-ins/pack';
import { BASE_MISSIONS } from './sorties';

describe('on the starter pack', () => {
  const top = { anchor: { lat: 46.5, lon: 152 } };
  const parked = {
    type: 'starter:shrike',
    pos: [-1450, 0, 0],
    start: 'ground',
    speed: undefined,
    ai: 'lua circuit',
  };

  it('a takeoff waits for as long as the tower holds it', () => {
    const triggers = [
      { on: 'mission_start', do: 'atc_hold starter:haven on' },
      { on: 'timer(10)', do: 'atc_hold starter:haven off' },
    ];
    const lua = `require("circuit") local fly = ai_main function ai_main() for _ = 1, 5 do coroutine.yield({ gear_down = true }) end fly(coroutine.yield({ gear_down = true })) end`;
    const flight = scenario({
      objects: [{ ...parked, id: 'jet', ai: 'lua jet', lua }],
      top: { ...top, triggers },
    }).fly(10);
    expect(flight.gauges('jet').speed).toBeCloseTo(0);
    expect(flight.fly(25).gauges('jet').altitude).toBeGreaterThan(100);
  });

  it('a takeoff needs neither a tower nor a known runway', () => {
    const objects = [{ ...parked, id: 'jet', heading: 200 }];
    const flight = scenario({
      objects,
      top: { anchor: { lat: -20, lon: 70 } },
      settings: { atc: false },
      strict: true,
      rules: 'published',
    }).fly(40);
    expect(flight.gauges('jet').altitude).toBeGreaterThan(200);
    expect(flight.report.findings).toEqual([]);
  });

  it('a landing goes round when the runway is not its own', () => {
    const lua = `local autopilot, landing, runway = require("autopilot"), require("landing"), require("runway")
      function ai_main(state) autopilot.update(state) landing.fly(runway.nearest(state.pos)) end`;
    const squatter = 'function compute_control() atc.request_takeoff() return { gear_down = true } end';
    const objects = [
      { id: 'jet', type: 'starter:shrike', pos: [-7000, 370, 0], speed: 100, lua },
      { ...parked, id: 'squatter', ai: 'lua squatter', lua: squatter },
    ];
    const flight = scenario({ objects, top }).fly(85);
    expect(flight.eventsOf('switch').at(-1)).toMatchObject({ to: expect.stringMatching(/go around|join/) });
    expect(flight.eventsOf('switch').map(({ reason }) => reason)).toContain('not cleared to land');
    expect(flight.eventsOf('hit')).toEqual([]);
  });
});

describe.skipIf(!basePack.present)('on the base pack', () => {
  it('lists every mission here', () => {
    const missions = baseWithStandIns().contents.all('mission');
    expect(missions.map(({ id }) => id).sort()).toEqual(BASE_MISSIONS.toSorted());
  });

  it.each(BASE_MISSIONS)('%s starts with no script error', (mission) => {
    expect(
      scenario({ mission: `${baseWithStandIns().id}:${mission}`, packs: [baseWithStandIns()] }).fly(2).report
        .errors,
    ).toEqual([]);
  });
});
