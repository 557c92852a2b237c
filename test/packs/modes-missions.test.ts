// The missions of the modes and fleet packs get under way. The soak flies them to their ends.
import { expect, it } from 'vitest';
import { libraryWith, scenario } from '../scenario';
import { lossesOf } from './pilots';

const MISSIONS = libraryWith().missions.filter(({ pack }) => pack === 'modes' || pack === 'fleet');

it.each(MISSIONS)('$pack:$id starts with every order understood', ({ pack, id }) => {
  const flight = scenario({ mission: `${pack}:${id}` }).fly(1);
  expect(flight.eventsOf('switch')).not.toEqual([]);
  expect(flight.eventsOf('log').map(({ text }) => text)).toEqual([]);
});

it("in strict mode, a script's own order has it shoot down a target that flies straight on", () => {
  const lua = `require("pilot") require("mind").order({ mode = "chase", target = function(ship) return ship.hostile end })`;
  const objects = [
    { id: 'hunter', type: 'starter:shrike', pos: [0, 3000, 0], lua },
    { id: 'prey', type: 'starter:tern', side: 'red', pos: [1500, 3000, 0], speed: 160, ai: 'lua straight' },
  ];
  const flight = scenario({ objects, top: { anchor: { lat: -20, lon: 70 } }, strict: true });
  flight.fly(60, () => lossesOf(flight).length > 0);
  expect(lossesOf(flight).map(({ name }) => name)).toEqual(['prey']);
  expect([flight.report.errors, flight.eventsOf('switch')]).toEqual([[], []]);
});
