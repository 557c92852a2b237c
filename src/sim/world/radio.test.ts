import { expect, it } from 'vitest';
import { scenario } from '../../../test/scenario';
import { advance, decide } from '../tick';
import { copyData } from './copy';

const LISTENER = `function compute_control(_, tick)
  for _, message in ipairs(sortie.receive()) do print(tick, sortie.name(), message.topic) end return {} end`;
const speaker = (body) => ({ id: 'speaker', lua: `function compute_control(_, tick) ${body} return {} end` });

it('reaches a side, an entity or everyone on the next tick, whatever the order of the scripts', () => {
  const objects = [
    { id: 'before', lua: LISTENER },
    speaker(
      'if tick == 0 then sortie.send("team") sortie.send("you", nil, 3) sortie.send("all", nil, "all") end',
    ),
    { id: 'after', lua: LISTENER },
    { id: 'enemy', side: 'red', lua: LISTENER },
  ];
  expect(
    scenario({ objects })
      .ticks(3)
      .printed.map((line) => line.replaceAll('\t', ' ')),
  ).toEqual(['1 before team', '1 before all', '1 after team', '1 after all', '1 enemy you', '1 enemy all']);
});

it('is part of a snapshot: a copy hears what the original heard, once', () => {
  const flight = scenario({
    objects: [speaker('if tick == 0 then sortie.send("news") end'), { lua: LISTENER }],
  }).ticks(1);
  const copy = copyData(flight.world);
  expect(flight.ticks(2).printed).toHaveLength(1);
  for (let tick = 0; tick < 2; tick++) {
    decide(copy);
    advance(copy);
  }
  expect(copy.events.filter(({ kind }) => kind === 'log').map(({ text }) => text)).toEqual(flight.printed);
});

it('fills up under a flood, which stops neither the sender nor a listener', () => {
  const flood = speaker('for _ = 1, 20 do sortie.send("noise", ("x"):rep(60000)) end');
  const flight = scenario({ objects: [flood, { lua: LISTENER }] }).ticks(12);
  expect(flight.report.errors).toEqual([]);
  expect(flight.world.radio.load).toBeLessThanOrEqual(500_000);
  expect(flight.eventsOf('log').filter(({ level }) => level === 'warn')).toHaveLength(1);
});

it('a script cannot start scripts as it loads, which could go on without end', () => {
  const lua = 'sortie.spawn({ type = "builtin:debug-entity", pos = { y = 3000 }, ai = "lua e0" })';
  const flight = scenario({ objects: [{ lua }] }).ticks(1);
  expect(flight.world.entities).toHaveLength(1);
  expect(flight.report.errors[0].text).toMatch(/cannot be started as a script loads/);
});
