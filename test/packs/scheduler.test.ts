// The scheduler, in strict mode: each case is a script whose tasks print what is done to them.
import { describe, expect, it } from 'vitest';
import { scenario } from '../scenario';

/** `task(name, weight, more)` adds a task that weighs `W[name]`. `step` runs before the scheduler on each tick. */
function fly(setup, { step = '', ticks = 1, options = '{ every = 1 }', ...scene } = {}) {
  const lua = `local scheduler = require("scheduler")
    local tasks, W = scheduler.new(${options}), {}
    local function task(name, weight, more)
      W[name] = weight
      local made = { name = name, weight = function() return W[name] end }
      for _, method in ipairs({ "init", "assume", "monitor", "retire" }) do
        made[method] = function() print(method .. " " .. name) return { throttle = 0.5 } end
      end
      for key, value in pairs(more or {}) do made[key] = value end
      return tasks:add(made)
    end
    ${setup}
    function compute_control(state, tick) ${step} return tasks:update(state) or {} end`;
  return scenario({ objects: [{ id: 'bot', lua }], strict: true, rules: 'published', ...scene }).ticks(ticks);
}

const calls = (flight, pattern = /^(assume|retire)/) => flight.printed.filter((line) => pattern.test(line));

it('calls init once, then assume, monitor on each tick, and retire before the next assume', () => {
  const flight = fly('task("a", 2) task("b", 1)', { step: 'if tick == 2 then W.b = 3 end', ticks: 3 });
  expect(flight.printed).toEqual([
    'init a',
    'init b',
    'assume a',
    'monitor a',
    'monitor a',
    'retire a',
    'assume b',
    'monitor b',
  ]);
  expect(flight.entity('bot').controls.throttle).toBe(0.5);
});

it('scores only as often as it is told to', () => {
  const weight = '{ weight = function() print("weight") return 1 end }';
  expect(calls(fly(`task("a", 1, ${weight})`, { options: '', ticks: 25 }), /weight/)).toHaveLength(3);
});

it('gives a tie to the active task, and else to the first added', () => {
  expect(calls(fly('task("a", 1) task("b", 2)', { step: 'if tick > 0 then W.a = 2 end', ticks: 3 }))).toEqual(
    ['assume b'],
  );
  expect(calls(fly('task("a", 2) task("b", 2)'))).toEqual(['assume a']);
});

it('never flies a task of weight 0, whatever its bonuses or the margin', () => {
  const flight = fly('task("a", 1) task("b", 0, { weight = function() return 0, { near = 9 } end })', {
    step: 'if tick == 1 then W.a = 0 end',
    options: '{ every = 1, margin = 50 }',
    ticks: 3,
  });
  expect(calls(flight)).toEqual(['assume a', 'retire a']);
  expect(flight.entity('bot').controls.throttle).toBe(0);
});

it('keeps the active task until another beats it by more than the margin', () => {
  const scene = { step: 'W.b = 100 + 25 * tick', options: '{ every = 1, margin = 50 }' };
  expect(calls(fly('task("a", 100) task("b", 0)', { ...scene, ticks: 3 }))).toEqual(['assume a']);
  expect(calls(fly('task("a", 100) task("b", 0)', { ...scene, ticks: 4 })).at(-1)).toBe('assume b');
});

it('gives the same handle for a task that is added twice, even as a new table', () => {
  expect(fly('print(task("a", 1) == task("a", 1))').printed).toEqual([
    'init a',
    'true',
    'assume a',
    'monitor a',
  ]);
});

it('retires a task as it is removed, active or not, and only once', () => {
  const flight = fly('local a, b, c = task("a", 3), task("b", 2), task("c", 1)', {
    step: 'if tick == 1 then tasks:remove(a) tasks:remove(a) tasks:remove(c) end',
    ticks: 2,
  });
  expect(calls(flight)).toEqual(['assume a', 'retire a', 'retire c', 'assume b']);
});

it('lets a task remove itself in mid-flight', () => {
  const flight = fly('task("a", 2, { monitor = function(self) tasks:remove(self) end }) task("b", 1)', {
    ticks: 2,
  });
  expect(calls(flight)).toEqual(['assume a', 'retire a', 'assume b']);
  expect(flight.report.errors).toEqual([]);
});

it.each(['init', 'weight', 'assume', 'monitor'])(
  'logs a task that raises in %s, and flies another',
  (method) => {
    const flight = fly(`task("bad", 9, { ${method} = function() error("boom") end }) task("good", 1)`, {
      ticks: 4,
    });
    expect(calls(flight, /monitor good/)).toHaveLength(4);
    expect(flight.report.log.filter(({ level }) => level === 'error').map(({ text }) => text)).toEqual([
      expect.stringMatching(new RegExp(`task "bad" failed in ${method}: .*bot.lua:\\d+: boom`)),
    ]);
  },
);

it('hands over all the same when retire raises, and scores 0 for a weight that is no number', () => {
  const flight = fly('task("a", 2, { retire = function() error("boom") end }) task("b", 1)', {
    step: 'if tick == 1 then W.a = {} end',
    ticks: 2,
  });
  expect(calls(flight)).toEqual(['assume a', 'assume b']);
});

it('shows each weight as its base and named bonuses, with a slider on the base', () => {
  const weight = 'weight = function(self) return self.base, { near = 20, idle = 0 } end';
  const flight = fly(`task("a", 0, { base = 3000, ${weight} })`, {
    strict: false,
    params: { 'weight: a': 3500 },
  });
  const [bar] = flight.entity('bot').annotations.weights;
  expect(bar).toMatchObject({ weight: 3520, active: true, source: { path: 'ai/bot.lua' } });
  expect(bar.parts).toEqual([
    { name: 'base', value: 3500 },
    { name: 'near', value: 20 },
  ]);
});

describe('beside an objective of 3900', () => {
  const rival = (weight) =>
    fly(
      `task("objective", 3900)
      task("rival", 0, {
        monitor = function() return { throttle = 1 } end,
        passing = function() return { trigger = true, throttle = 1, elevator = 1 } end,
      })
      print(scheduler.band_of(${weight}))`,
      { step: `W.rival = tick == 1 and ${weight} or 0`, ticks: 2 },
    );

  it.each([
    ['critical', 5000],
    ['interrupt', 4300],
    ['objective', 4200],
  ])('a heavier task of the %s band takes the controls, and gives them back', (band, weight) => {
    const flight = rival(weight);
    expect(flight.printed).toContain(band);
    expect(flight.entity('bot').controls).toMatchObject({ throttle: 1, trigger: false });
    expect(calls(flight.ticks(1)).slice(1)).toEqual([
      'retire objective',
      'assume rival',
      'retire rival',
      'assume objective',
    ]);
  });

  it('a lighter objective does nothing', () => {
    expect(rival(3100).entity('bot').controls).toMatchObject({ throttle: 0.5, trigger: false });
  });

  it('an opportunistic task shoots in passing, and leaves the flying alone', () => {
    const flight = rival(3000);
    expect(flight.printed).toContain('opportunistic');
    expect(flight.entity('bot').controls).toMatchObject({ throttle: 0.5, elevator: 0, trigger: true });
    expect(calls(flight.ticks(1))).toEqual(['assume objective']);
    expect(flight.entity('bot').controls.trigger).toBe(false);
  });
});

it('two tasks that keep trading the slot raise a finding, which a margin cures', () => {
  const findings = (margin) =>
    fly('task("a", 100) task("b", 0)', {
      step: 'W.b = tick // 10 % 2 == 0 and 90 or 110',
      options: `{ every = 1, margin = ${margin} }`,
      strict: false,
      ticks: 120,
    }).report.findings.map(({ kind }) => kind);
  expect(findings(0)).toContain('task-thrash');
  expect(findings(20)).not.toContain('task-thrash');
});
