import { describe, expect, test } from 'vitest';
import { loadState, tick } from '../../../test/lua/states';
import { carryVariables } from './carry';
import { Condition } from './scope';
import { type TraceOptions, Tracer, treeOf, waitsOf } from './tracer';
import type { Variable } from './trees';

const texts = (variables: Variable[]) =>
  Object.fromEntries(variables.map(({ name, value }) => [name, value.text]));

const SCRIPT = `local total = 0
local function double(n)
  return 2 * n
end
function tick(limit)
  local note = { name = 'sum' }
  for i = 1, limit do
    total = total + double(i)
  end
  if total > 100 then
    note.missing.field = 1
  end
  return total, math.random(1000)
end`;

function trace(options: TraceOptions, limit = 3n) {
  const state = loadState(SCRIPT);
  const before = state.instructions;
  const tracer = new Tracer(state, options);
  const values = tick(state, limit);
  const result = tracer.finish();
  const at = (line: number) => result.lines.find((traced) => traced.line === line)!;
  return { ...result, at, values, spent: state.instructions - before };
}

describe('a trace', () => {
  test('lists the lines that ran, and accounts for every instruction', () => {
    const { lines, spent } = trace({});
    expect(lines.map(({ line, hits }) => `${line}×${hits}`)).toEqual([
      '6×1',
      '7×4',
      '8×3',
      '3×3',
      '10×1',
      '13×1',
    ]);
    expect(lines.reduce((sum, { instructions }) => sum + instructions, 0)).toBe(spent);
  });

  test('shows variables as each line left them', () => {
    const { at } = trace({ variables: true });
    expect(at(8).visits.map(texts)).toMatchObject([
      { i: '1', total: '2' },
      { i: '2', total: '6' },
      { i: '3', total: '12' },
    ]);
    expect(at(6).visits[0].find(({ name }) => name === 'note')!.value.entries).toEqual([
      ['name', { type: 'string', text: '"sum"' }],
    ]);
    expect(texts(at(3).visits[0])).toEqual({ n: '1' });
  });

  test('shows the globals that a function names, other than functions and libraries', () => {
    const state = loadState(`count, hidden, unnamed, own = 0, 1, 2, { abs = math.abs }
function tick(hidden)
  count = count + math.floor(own.abs(_G.unnamed)) + #tostring(hidden)
end`);
    const tracer = new Tracer(state, { variables: true });
    tick(state, 7n);
    const [scope] = tracer.finish().lines[0].visits;
    expect(scope.map(({ kind, name, value }) => `${kind} ${name} ${value.text}`)).toEqual([
      'local hidden 7',
      'global count 3',
      'global own table',
    ]);
  });

  test('shows the scope of an error', () => {
    expect(texts(trace({ variables: true }, 20n).at(11).atError!)).toMatchObject({
      total: '420',
      limit: '20',
    });
  });

  test.each([
    ['i == 3 and total == 6', true, undefined],
    ['i == 4', false, undefined],
    ['double(i) == math.floor(4.5)', true, undefined],
    ['note.a.b', false, "attempt to index a nil value (field 'a')"],
    ['print(i)', false, "'print' cannot be used in a condition"],
    ['(function() while true do end end)()', false, 'ran over its budget of 100,000 instructions'],
  ])('tests the condition %s', (expression, matched, conditionError) => {
    const result = trace({ watch: { chunk: 'script', line: 8, condition: new Condition(expression) } });
    expect([result.matched, result.conditionError]).toEqual([matched, conditionError]);
  });

  test('changes nothing, whatever its condition does', () => {
    const plain = loadState(SCRIPT);
    const before = plain.instructions;
    const condition = new Condition('tick(5) and math.random() and rawset(_G, "math", nil) and false');
    const { values, spent, conditionError } = trace({
      variables: true,
      watch: { chunk: 'script', line: 8, condition },
    });
    expect(conditionError).toBeUndefined();
    expect([values, spent]).toEqual([tick(plain, 3n), plain.instructions - before]);
  });

  test('a condition that does not compile says so', () => {
    expect(new Condition('a ==').problem).toBe('unexpected symbol near <eof>');
  });
});

test('a suspended coroutine shows where it waits', () => {
  const state = loadState(`local function pause(seconds)
      coroutine.yield()
    end
    co = coroutine.create(function() local leg = 2
      pause(5)
    end)
    coroutine.resume(co)`).clone();
  expect(waitsOf(state.global('co')).map(({ line, variables }) => [line, texts(variables)])).toEqual([
    [2, { seconds: '5' }],
    [5, { leg: '2', pause: 'function' }],
  ]);
});

test('a tree is bounded, even of a table that holds itself many times', () => {
  const state = loadState('t = { ("x"):rep(1e5) } for i = 2, 1e4 do t[i] = t end');
  const tree = treeOf(state.global('t'));
  expect(tree.more).toBe(true);
  expect(JSON.stringify(tree).length).toBeLessThan(60_000);
});

describe('carrying variables into an edited script', () => {
  function edit(before: string, after: string) {
    const running = loadState(before);
    tick(running);
    tick(running);
    const fresh = loadState(after);
    const { names, problems } = carryVariables(running.clone(), fresh);
    return { names: names.sort(), problems, values: tick(fresh), fresh };
  }

  test('keeps what the script changed, and takes edited constants and code', () => {
    const version = (step: number, label: string) => `
      local STEP, count, config = ${step}, 0, { label = '${label}', seen = {}, first = true }
      function tick()
        count, calls = count + STEP, (calls or 0) + 1
        config.seen[#config.seen + 1], config.first = count, nil
        return count, calls, config.label, #config.seen
      end`;
    expect(edit(version(1, 'old'), version(10, 'new'))).toMatchObject({
      values: [12n, 3n, 'new', 3n],
      names: ['calls', 'config.first', 'config.seen[1]', 'config.seen[2]', 'count'],
      problems: [],
    });
  });

  test('a variable that points at a table or function points at its new version', () => {
    const version = (word: string) => `
      local MODES = { { fly = function() return 'cruise' end }, { fly = function() return '${word}' end } }
      local mode, step = MODES[1], nil
      function tick() local said = { mode.fly(), step and step() } mode, step = MODES[2], MODES[2].fly return said[1], said[2] end`;
    expect(edit(version('old'), version('new'))).toMatchObject({ values: ['new', 'new'], problems: [] });
  });

  test('reports what it cannot carry', () => {
    const { problems } = edit(
      'local gone, kind, later = 0, 0 function tick() gone, kind, later = gone + 1, 5, function() end end',
      'local kind, later = {} function tick() return kind, later end',
    );
    expect(problems).toEqual([
      { name: 'gone', reason: 'is not in the new version' },
      { name: 'kind', reason: 'now starts as a table, so its old value was dropped' },
      { name: 'later', reason: 'holds a function or coroutine that goes on running the old code' },
    ]);
  });

  test('carries again after a second edit', () => {
    const source = 'local count = 0 function tick() count = count + 1 return count end';
    const third = loadState(source);
    carryVariables(edit(source, source).fresh, third);
    expect(tick(third)).toEqual([4n]);
  });
});
