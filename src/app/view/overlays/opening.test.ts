// The four chief overlays, on the opening mission, against the simulation's own state and rules.
import { describe, expect, it } from 'vitest';
import { momentAt, record, strokesOf } from '../../../../test/viewing';
import {
  bearingOf,
  between,
  degrees,
  distance,
  dot,
  horizonAt,
  noseOf,
  subtract,
  upAt,
  wrapAngle,
} from '../../../math';
import { decide } from '../../../sim';
import { contactAgeS } from '../../../sim/sensors/contact';
import { lobeObstacle } from '../../../sim/sensors/lobe';

import { observerOf, Sight } from '../../../sim/sensors/sight';
import { weightBars } from '../cards/WeightsCard';
import { cones, conesOf } from './cones';
import { contacts, tiesOf } from './contacts';
import { errorArc, errorText, headingError } from './heading-error';
import { lobePoint, lobeRim } from './lobe';
import { weights } from './markers';

const TICKS = 1200;
const { recording, recorder } = record({ mission: 'furball' }, TICKS);

/** Each pilot, twice a second, as the simulation has it once its controller has decided and as the view does. */
const pilots = [];
for (const run = recorder.runAt(0); run.tick < TICKS; run.step()) {
  if (run.tick % 30 !== 11) continue;
  const { world } = run.fork();
  decide(world);
  for (const self of world.entities.filter(({ name }) => /^(blue|red)\d$/.test(name)))
    pilots.push({ world, self, moment: momentAt(recording, run.tick, { selectedId: self.id }) });
}

describe('sensor cones', () => {
  it('have their rims exactly where the simulation stops seeing', () => {
    let checked = 0;
    for (const { world, self, moment } of pilots.filter((_, place) => place % 9 === 0)) {
      const target = world.entities.find(({ faction, sensing }) => sensing && faction !== self.faction);
      const observer = observerOf(self, self.sensing, world.stage);
      for (const { sensor, role, lobe } of conesOf(moment.focus, recording.entities.get(target.id))) {
        const def = self.sensing.sensors.find(({ name }) => name === sensor.name);
        const obstacle = (position) =>
          lobeObstacle(def, def[role], new Sight(world, observer, { ...target, position }));
        const middle = lobePoint(lobe, 0, 0, lobe.reachM);
        expect(obstacle(between(lobe.apex, middle, 0.999))).toBeNull();
        expect(obstacle(between(lobe.apex, middle, 1.001))).toBe('too-far');
        if (def.omnidirectional) continue;
        for (const point of lobeRim(lobe).flat())
          expect(distance(point, self.position) / lobe.reachM).toBeCloseTo(1, 4);
        for (const side of [0, 1]) {
          const edges = [
            (share) => [share * lobe.azimuth[side], 0],
            (share) => [0, share * lobe.elevation[side]],
          ];
          for (const edge of edges) {
            expect(obstacle(lobePoint(lobe, ...edge(0.995), lobe.reachM / 2))).toBeNull();
            expect(obstacle(lobePoint(lobe, ...edge(1.005), lobe.reachM / 2))).toBe('off-lobe');
            checked++;
          }
        }
      }
    }
    expect(checked).toBeGreaterThan(100);
  });

  it('are drawn solid for tracking and dashed for searching', () => {
    const dashes = strokesOf(pilots[0].moment, cones.draw).line.map(([, , pen]) => pen.dashPx > 0);
    expect(new Set(dashes)).toEqual(new Set([true, false]));
  });
});

describe('contacts', () => {
  it('tie what each pilot knows to what is true', () => {
    const seen = new Set();
    for (const { world, self, moment } of pilots) {
      const ties = tiesOf(moment.frame, moment.focus);
      expect(ties.map(({ id, state, reacted }) => [id, state, reacted])).toEqual(
        self.sensing.contacts.map(({ id, state, reacted }) => [id, state, reacted]),
      );
      self.sensing.contacts.forEach((contact, place) => {
        const { known, actual, ageS } = ties[place];
        const target = world.entities.find(({ id }) => id === contact.id);
        expect(distance(known, contact.position)).toBeLessThan(0.1);
        if (target) expect(distance(actual, target.position)).toBeLessThan(0.1);
        expect(ageS).toBeCloseTo(contactAgeS(contact, world.tick), 6);
        seen.add(contact.state).add(contact.reacted);
      });
    }
    expect(seen).toEqual(new Set(['detected', 'locked', 'coasting', true, false]));
  });

  it('mark a coasting one where it was last seen, not where it is', () => {
    const stale = ({ state, ageS, actual }) => state === 'coasting' && ageS > 0.5 && actual;
    const { moment } = pilots.find(({ moment }) => tiesOf(moment.frame, moment.focus).some(stale));
    const { known, actual, ageS } = tiesOf(moment.frame, moment.focus).find(stale);
    const { mark, line, label } = strokesOf(moment, contacts.draw);
    expect(mark).toContainEqual([known, expect.objectContaining({ dashed: true })]);
    expect(line).toContainEqual([known, actual, expect.anything()]);
    expect(label.map(([, { text }]) => text).join()).toContain(`${ageS.toFixed(1)} s ago`);
  });
});

describe('the heading error', () => {
  it('runs from the nose’s bearing to the target’s, the short way, in the level plane', () => {
    const signs = new Set();
    for (const { self, moment } of pilots) {
      const calls = moment.focus.facet('headingErrors') ?? [];
      expect(calls).toHaveLength(self.annotations.headingErrors.length);
      self.annotations.headingErrors.forEach(({ target, error }, place) => {
        const arc = errorArc(calls[place], 5000);
        const bearing = (direction) => bearingOf(direction, horizonAt(self.position));
        const [first, second, last] = [arc[0], arc[1], arc.at(-1)].map((point) =>
          bearing(subtract(point, self.position)),
        );
        expect(wrapAngle(first - bearing(noseOf(self.orientation)))).toBeCloseTo(0, 3);
        expect(wrapAngle(last - bearing(subtract(target, self.position)))).toBeCloseTo(0, 3);
        expect(wrapAngle(second - first) * (arc.length - 1)).toBeCloseTo(error, 2);
        expect(dot(subtract(arc[1], self.position), upAt(self.position))).toBeCloseTo(0, 0);
        signs.add(Math.sign(error));
      });
    }
    expect([...signs]).toEqual(expect.arrayContaining([-1, 1]));
  });

  it('is labelled with the last angle that the script was given', () => {
    const { self, moment } = pilots.find(
      ({ self }) => degrees(self.annotations.headingErrors.at(-1)?.error) > 11,
    );
    const [[, { text }]] = strokesOf(moment, headingError.draw).label;
    expect(text).toBe(`${Math.round(degrees(self.annotations.headingErrors.at(-1).error))}° right`);
    expect([-0.05, 0, -1e-5].map(errorText)).toEqual(['2.9° left', 'on heading', 'on heading']);
  });
});

describe('task weights', () => {
  it('give bars in proportion to the script’s weights, and name the active task over the craft', () => {
    const actives = new Set();
    for (const { self, moment } of pilots) {
      const bars = weightBars(moment.focus.facet('weights'));
      const active = self.annotations.weights.find((task) => task.active);
      const perUnit = bars.find((bar) => bar.active).share / active.weight;
      for (const { name, share } of bars) {
        expect(share).toBeCloseTo(
          perUnit * self.annotations.weights.find((task) => task.name === name).weight,
          5,
        );
        expect(share).toBeLessThanOrEqual(1);
      }
      expect(weights.caption(moment.focus, moment)).toContain(active.name);
      actives.add(active.name);
    }
    expect(actives.size).toBeGreaterThan(2);
  });

  it('keep the active task among many heavier ones', () => {
    const tasks = Array.from({ length: 20 }, (_, weight) => ({
      name: `${weight}`,
      weight,
      active: weight === 1,
    }));
    expect(weightBars(tasks).map(({ name }) => Number(name))).toEqual([1, 13, 14, 15, 16, 17, 18, 19]);
  });
});
