import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FlightLogPlayer, readAcmi, Recording, startFileRecorder } from '..';
import { acmiSamples } from '../../../test/outside';
import { stage } from '../../../test/scenario';
import { degrees, distance, toGeodetic } from '../../math';
import { inline } from '../../pack';
import { escaped } from './syntax';

const HEAD = 'FileType=text/acmi/tacview\nFileVersion=2.2\n';
const read = (body) => readAcmi(strToU8(HEAD + body));

function played({ flightLog }) {
  const player = new FlightLogPlayer(flightLog);
  const recording = new Recording(player.header);
  player.advance(Infinity);
  recording.apply(player.takeUpdate());
  return recording;
}

const SAMPLE = `0,ReferenceTime=2030-01-01T12:00:00Z,ReferenceLongitude=10,ReferenceLatitude=50
#102
a1,T=0.02||3100|||10
// a comment, which is not continued \\
#100
00A1,T=0|1|3000|0|0|350,Type=FixedWing+Air,Name=Jet,Pilot=Smith\\, A.\\
B.,Color=Red,TAS=200

b2,T=0|1|0|5|5,Type=Ground+Static+Building,Color=Blue,Coalition=Allies
#104
0,Event=Destroyed|a1|
-a1
#105
a1,T=1|1|100,Type=Weapon+Missile,Parent=b2
#106
a1,T=1.01||
`;

describe('reading a Tacview recording', () => {
  const acmi = read(SAMPLE);
  const recording = played(acmi);

  it('sorts frames, adds the reference point, keeps what is left empty and turns the short way', () => {
    const jet = recording.frameAt(60).entity(0);
    const { lonDeg, latDeg } = toGeodetic(jet.position);
    expect([lonDeg, latDeg, jet.value('altitude'), jet.value('airspeed')].map((n) => +n.toFixed(0))).toEqual([
      10, 51, 3050, 200,
    ]);
    expect(Math.cos((jet.value('heading') * Math.PI) / 180)).toBeCloseTo(1, 4);
    expect(acmi).toMatchObject({ objects: 3, seconds: 6 });
  });

  it('reads names, kinds, sides and deaths, and gives a reused id a new entity', () => {
    expect([...recording.entities.values()]).toMatchObject([
      { name: 'Smith, A.\nB.', category: 'air_vehicle', faction: 2, death: { tick: 240, cause: 'blast' } },
      { category: 'structure', faction: 1, death: null },
      { projectileKind: 'missile', parent: 1, spawnTick: 300 },
    ]);
    expect(recording.scene.sides).toEqual(['neutral', 'Allies', 'Red']);
    expect(recording.frameAt(330).entities.map(({ info }) => info.id)).toEqual([1, 2]);
  });

  it('points an object with no attitude along its path', () => {
    expect(recording.valueAt(2, 'heading', 330)).toBeCloseTo(90, 1);
  });

  it.each([
    ['a byte-order mark and CRLF', strToU8(`\uFEFF${HEAD}${SAMPLE}`.replaceAll('\n', '\r\n'))],
    ['spaces at the ends of lines', strToU8((HEAD + SAMPLE).replace(/(?<!\\)\n/g, ' \n'))],
    ['version 2.1', strToU8(HEAD.replace('2.2', '2.1') + SAMPLE)],
    [
      'a zip with a folder and stray files',
      zipSync({ 'top/a.txt.acmi': strToU8(HEAD + SAMPLE), '__MACOSX/top/._a.txt.acmi': strToU8('x') }),
    ],
    ['a stored zip', zipSync({ flight: strToU8(HEAD + SAMPLE) }, { level: 0 })],
  ])('reads %s alike', (_, bytes) => expect(readAcmi(bytes)).toEqual(acmi));

  it.each([
    [strToU8('hello'), /not a Tacview recording/],
    [new Uint8Array([0x37, 0x7a, 0xbc, 0xaf, 0x27, 0x1c]), /7-Zip/],
    [zipSync({ a: strToU8(HEAD + SAMPLE) }).slice(0, 20), /end is missing/],
    [strToU8(HEAD.replace('2.2', '3.0')), /line 2: .*3\.0/],
    [strToU8(`${HEAD}#1,5\n`), /line 3: "#1,5" is not a time/],
    [strToU8(`${HEAD}#1\nzz,T=1|2|3`), /line 4: "zz"/],
    [strToU8(`${HEAD}1,T=1|2\n`), /line 3: T has 2 components/],
    [strToU8(`${HEAD}1,T=1|2|high\n`), /line 3: "high"/],
    [strToU8(`${HEAD}#1\n1,T=1|2|3\n#1e9`), /24 hours/],
  ])('refuses bad input, saying why (%#)', (bytes, message) =>
    expect(() => readAcmi(bytes)).toThrow(message),
  );

  it.each(['', '#0\n'])('starts the clock at a late first frame, after objects at %j', (zero) => {
    const { seconds, flightLog } = read(`${zero}1,T=1|2|3\n#580036800\n2,T=1|2|3\n#580036802\n1,T=1|2|9\n`);
    expect([seconds, flightLog.trails.map(({ info }) => info.spawnTick)]).toEqual([2, [0, 0]]);
  });

  it.each(['a1,T=1.02|', 'a1,T=1.02|1|-', 'a1,', 'a', 'b2,T=0|1|7', '#', '#10', '-', '-b', 'a1,T\0\0\0'])(
    'leaves out a last line that is cut short at %j, with a note',
    (end) => {
      const { flightLog, notes, seconds, objects } = read(SAMPLE + end);
      expect(notes).toEqual(['Line 19 is cut short, and is left out.']);
      expect([flightLog.trails, seconds, objects]).toEqual([acmi.flightLog.trails, 6, 3]);
      expect(flightLog.events[0]).toMatchObject({ level: 'warn', text: notes[0] });
    },
  );

  it('opens at whatever byte a recording is cut, and as much of a cut zip as there is', () => {
    for (let length = 0; length < SAMPLE.length; length++) read(SAMPLE.slice(0, length));
    const frames = Array.from({ length: 500 }, (_, second) => `#${second}\n1,T=1|2|${second ** 2}\n`);
    const zip = zipSync({ 'a.txt.acmi': strToU8(HEAD + frames.join('')) });
    const { seconds, notes } = readAcmi(zip.slice(0, zip.length * 0.8));
    expect([seconds > 300 && seconds < 499, notes[0]]).toEqual([true, expect.stringMatching(/zip is cut/)]);
  });

  it.skipIf(!acmiSamples.present)('plays a recording from DCS', () => {
    const dcs = readAcmi(readFileSync(join(acmiSamples.path, 'dcs-f14.zip.acmi')));
    expect(dcs).toMatchObject({ objects: 14, seconds: 220.93 });
    const tomcat = played(dcs)
      .frameAt(6000)
      .entities.find(({ info }) => info.typeName.startsWith('F-14'));
    expect(tomcat.value('speed')).toBeGreaterThan(100);
    expect(toGeodetic(tomcat.position).latDeg).toBeCloseTo(44, -0.5);
  });
});

describe('writing one', () => {
  it('keeps any text as text', () => {
    const text = fc.string({
      unit: fc.constantFrom(',', '\\', '\n', '\x1b', '#', '=', '/', '-', 'é', ' '),
      minLength: 1,
    });
    const law = fc.property(text, (name) => {
      const [{ info }] = read(`1,T=0|0|0,Pilot=${escaped(name)},Name=after\n`).flightLog.trails;
      expect([info.name, info.typeName]).toEqual([inline(name).replace(/\\$/, '/'), 'after']);
    });
    fc.assert(law, { seed: 1, numRuns: 300 });
  });

  it.each([
    ['a dogfight', { mission: 'furball', seconds: 15 }],
    [
      'a tumble over the pole',
      { seconds: 5, objects: [{ id: 'a, b c', pos: [-300, 3000, 0], ai: 'split_s' }] },
    ],
  ])('agrees with %s within 1 m and 0.1° on every tick', (_, scene) => {
    const { library, spec } = stage(scene);
    const recorder = startFileRecorder(library, spec, 'acmi');
    const flown = [];
    while (!recorder.run.done) {
      flown.push(
        recorder.run.world.entities.map(({ name, position, orientation, projectile }) => ({
          name,
          position,
          orientation,
          projectile,
        })),
      );
      recorder.step();
    }
    const recording = played(readAcmi(recorder.finish()));
    let [metres, angle] = [0, 0];
    flown.forEach((entities, tick) => {
      const shown = recording.frameAt(tick).entities;
      expect(shown).toHaveLength(entities.length);
      for (const { name, position, orientation: a, projectile } of entities) {
        const same = shown.filter(({ info }) => (projectile ? info.projectileKind : info.name === name));
        const [twin] = same.sort((p, q) => distance(p.position, position) - distance(q.position, position));
        const b = twin.orientation;
        const apart = (sign) =>
          Math.hypot(a.x + sign * b.x, a.y + sign * b.y, a.z + sign * b.z, a.w + sign * b.w);
        metres = Math.max(metres, distance(twin.position, position));
        angle = Math.max(angle, degrees(2 * Math.min(apart(1), apart(-1))));
      }
    });
    expect(metres).toBeLessThan(1);
    expect(angle).toBeLessThan(0.1);
  });
});
