// Why the selected entity does or does not see another on the playhead's tick, and what its shots would do.
import { create } from 'zustand';
import { distance } from '../../../math';
import type { EntityFrame, WhyNot } from '../../../run';
import { Inquiry } from '../../debugging/inquiry';
import { playback } from '../../playback/playback';
import { useSelection } from '../../stores/selection';
import { callWorker } from '../../worker/client';

interface Question {
  readonly tick: number;
  readonly observer: number;
  readonly target: number;
}

/** By name, since ids may change from one run to the next. Null leaves the choice to `targetOf`. */
export const useChosenTarget = create<{ readonly name: string | null }>(() => ({ name: null }));

export const useWhyNot = create<{ readonly heard: (Question & { readonly answer: WhyNot | null }) | null }>(
  () => ({
    heard: null,
  }),
);

/** The chosen entity or, with none chosen, the nearest of another side, or failing that the nearest. */
function targetOf(observer: EntityFrame): EntityFrame | undefined {
  const others = playback.frame!.entities.filter(({ info }) => info.id !== observer.info.id);
  const { name } = useChosenTarget.getState();
  const known =
    name !== observer.info.name &&
    [...playback.recording!.entities.values()].some((info) => info.name === name);
  if (known) return others.find(({ info }) => info.name === name);
  const isFoe = ({ info }: EntityFrame) =>
    Number(info.faction !== observer.info.faction && info.faction !== 0);
  const rangeM = ({ position }: EntityFrame) => distance(position, observer.position);
  return others
    .filter(({ info }) => !info.projectileKind)
    .sort((a, b) => isFoe(b) - isFoe(a) || rangeM(a) - rangeM(b))[0];
}

export const asking = new Inquiry<Question, WhyNot | null>({
  stores: [useSelection, useChosenTarget],
  question(tick) {
    const observer = playback.frame?.entity(useSelection.getState().id ?? -1);
    const target = observer && targetOf(observer);
    return observer && target ? { tick, observer: observer.info.id, target: target.info.id } : null;
  },
  ask: ({ tick, observer, target }) => callWorker((api) => api.debugging.whyNot(tick, observer, target)),
  hear: (heard) => useWhyNot.setState({ heard }),
});
