import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { range } from '../../../test/range';
import { runFor } from '../../../test/world';
import { BUILTIN_CONTROLLERS, controllerFromLine, copyData, setController } from '..';

function pair() {
  const { world, craft } = range([
    { pos: [900, 3000, 200], rail: 150 },
    { pos: [0, 3000, 0], speed: 180 },
  ]);
  return { world, self: craft[1] };
}

test.each([
  ['', 'the line is empty'],
  ['loitre', 'no built-in controller is named "loitre". Did you mean "loiter"?'],
  ['idle', '"idle" is a script: write "lua idle"'],
  ['lua', "the script's name is missing"],
  ['lua nobody', 'nobody'],
  ['loiter 1 2', 'z is missing. Usage: loiter [x=0 y=600 z=0'],
  ['loiter 0 600 0 -5', 'radius must be a number above 0, not "-5"'],
  ['loiter 0 600 0 3000 600 1.5', 'throttle must be a number from 0 to 1, not "1.5"'],
  ['loiter 0 600 0 3000 600 0.5 left', 'the direction must be one of cw, ccw, not "left"'],
  ['waypoint --loop', 'x is missing'],
  ['waypoint 0x10 0 0', 'x must be a number, not "0x10"'],
  ['waypoint 1e999 0 0', 'x must be a number, not "1e999"'],
  ['pursuit', 'target is missing'],
  ['pursuit 0.5', 'target must be a whole number from 0 up'],
  ['pursuit 9', 'no entity has the index 9 yet'],
  ['pursuit a', 'the target is an index, not an id: for a, write 0'],
  ['guns 0 0', 'muzzle must be a number above 0'],
  ['sam 30000 90 4 90', 'elevation must be a number from 0 to 89'],
  ['ballistic 0 0 0 65', 'mirv must be a whole number from 0 to 64'],
  ['wingman 0 dance', 'the order must be one of rejoin,'],
])('"%s" is rejected with its reason', (line, reason) => {
  const { world, self } = pair();
  expect(controllerFromLine(line, self, world).problem).toContain(reason);
});

test('spacing and surplus words do not matter', () => {
  const { world, self } = pair();
  expect(controllerFromLine('  lead\t0  +2.  fast ', self, world).controller.label).toBe('lead 0 +2. fast');
});

test('the manual gives the usage of each', () => {
  const manual = readFileSync(new URL('../../../docs/controllers.md', import.meta.url), 'utf8').replaceAll(
    '\\|',
    '|',
  );
  for (const { name, usage } of BUILTIN_CONTROLLERS)
    expect(manual).toContain(`\`${name} ${usage.replace(/rejoin\S*/, 'order')}\``);
});

/** The shortest line that a usage allows. */
function leastLine({ name, usage }) {
  const required = usage
    .replace(/\[.*\]|\.\.\./g, '')
    .replace('target', '0')
    .replace('x y z', '0 0 0');
  return `${name} ${required.replace(/rejoin\S*/, 'engage_bandits')}`;
}

test.each(BUILTIN_CONTROLLERS.map(leastLine))(
  '"%s" keeps its controls in range, and its copy flies the same',
  (line) => {
    const { world, self } = pair();
    expect(setController(world, self, line)).toBeNull();
    runFor(world, 1.5);
    const copy = copyData(world);
    const strays = ({ elevator, aileron, rudder, throttle }) =>
      ![elevator, aileron, rudder, 2 * throttle - 1].every((value) => Math.abs(value) <= 1);
    expect(runFor(world, 3, () => strays(self.controls))).toBe(false);
    runFor(copy, 3);
    expect(copy.byId.get(self.id).position).toEqual(self.position);
  },
);
