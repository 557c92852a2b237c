import { expect, it } from 'vitest';
import { idOf, momentAt, record, strokesOf } from '../../../../test/viewing';
import { distance } from '../../../math';
import { bandOf, scaleOf, shadingOf } from '../../common/weight-scale';
import { markers } from './markers';
import { navigation } from './places';

it('a flag rides on its carrier, and a ring has its radius', () => {
  const lua = `function compute_control(state, tick)
    if tick == 0 then
      sortie.marker("flag", { pos = state.pos, idx = 0, flag = true })
      sortie.marker("goal", { pos = state.pos, radius = 300 })
    end
    return { throttle = 1 }
  end`;
  const { recording } = record({ objects: [{ id: 'carrier', lua }] }, 62);
  const moment = momentAt(recording, 60, { selectedId: idOf(recording, 'carrier') });
  const { label, line } = strokesOf(moment, markers.draw);
  const [flag, goal] = label.map(([at]) => at);
  expect(distance(flag, moment.focus.position)).toBe(0);
  expect(distance(goal, flag)).toBeGreaterThan(150);
  expect(line.filter(([from]) => Math.abs(distance(from, goal) - 300) < 1)).toHaveLength(40);
});

it('open ground shows as a square grid, with each link once', () => {
  const top = { navigation: { center: [0, 0, 0], size: 2000, spacing: 500 } };
  const { recording } = record({ objects: [{}], top }, 2);
  expect(strokesOf(momentAt(recording, 0), navigation.draw).line).toHaveLength(2 * 5 * 4);
});

it('weights in the thousands share one banded scale, and smaller ones have no bands', () => {
  expect([1000, 2000, 5320].map((weight) => scaleOf([{ weight }]))).toEqual([6000, 6000, 6000]);
  expect(shadingOf(scaleOf([{ weight: 95 }]))).toBeUndefined();
  expect([3000, 3001, 4300, 5000].map((weight) => bandOf(weight).name)).toEqual([
    'opportunistic',
    'objective',
    'interrupt',
    'critical',
  ]);
});
