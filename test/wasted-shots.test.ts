// The commonest ways in which a script throws a shot away, from its Lua to the run's log.
import { expect, test } from 'vitest';
import { scenario } from './scenario';

function fire(controls, object = {}) {
  const lua = `function compute_control(state, tick) return { throttle = 1, ${controls} } end`;
  const flight = scenario({ objects: [{ lua, ...object }], strict: true }).ticks(300);
  const { entities, log } = flight.report;
  return { shots: entities[0].shots, log: log.map(({ level, text }) => `${level}: ${text}`) };
}

test('holding `release` for 300 ticks is one launch, which here has nothing to guide on', () => {
  expect(fire('release = true')).toEqual({
    shots: 1,
    log: [
      'warn: Infrared missile left unguided: there is no hostile contact to give it',
      'warn: holding `release` is one shot: set it to false before the next',
    ],
  });
});

test('pulsing it on an empty station says so, once', () => {
  const loadout = ['builtin:cannon', '~', '~', '~', '~', '~'];
  expect(fire('weapon_station = 5, release = tick % 2 == 0', { loadout })).toEqual({
    shots: 0,
    log: ['warn: station 5 is empty'],
  });
});
