// Why the selected entity does or does not see another on the playhead's tick, and what its shots would do.
import { ArrowLeftRight } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { degrees } from '../../../math';
import type { EntityFrame, WhyNot } from '../../../run';
import { nearestFoe } from '../../../run/recording';
import { app } from '../../common/app';
import { useRecorded, useStore } from '../../common/hooks';
import { countUpTo, eventsOf } from '../../state/recording';
import { createStore } from '../../state/store';
import { createTickQuery } from '../../state/tick-query';
import { clock, figure, nameOf } from '../../state/wording';
import { Button } from '../../ui/Button';
import { Column, Columns } from '../../ui/Column';
import kit from '../../ui/kit.module.css';
import styles from './why-not.module.css';

interface Question {
  readonly tick: number;
  readonly observer: number;
  readonly target: number;
}

/** By name, since ids may change from one run to the next. Null leaves the choice to `targetOf`. */
const [chosenTarget, set] = createStore({ name: null as string | null }, app.source.scope);

/** The chosen entity or, with none chosen, the nearest of another side, or failing that the nearest. */
function targetOf(observer: EntityFrame): EntityFrame | undefined {
  const others = app.playback.frame!.entities.filter(({ info }) => info.id !== observer.info.id);
  const { name } = chosenTarget.get();
  const known =
    name !== observer.info.name &&
    [...app.playback.recording!.entities.values()].some((info) => info.name === name);
  return known ? others.find(({ info }) => info.name === name) : nearestFoe(observer, others);
}

const asking = createTickQuery<Question, WhyNot | null>(app, {
  stores: [app.selection, chosenTarget],
  question(tick) {
    const observer = app.playback.frame?.entity(app.selection.get().id ?? -1);
    const target = observer && targetOf(observer);
    return observer && target ? { tick, observer: observer.info.id, target: target.info.id } : null;
  },
  ask:
    ({ tick, observer, target }) =>
    (api) =>
      api.debugging.whyNot(tick, observer, target),
});

/** Picks the two entities. The observer is the selected one. */
export function Pair(): ReactNode {
  const observer = useStore(app.selection, ({ id }) => id);
  const chosen = useStore(chosenTarget, ({ name }) => name);
  const target = useStore(asking, ({ result }) => result?.target);
  const live = useStore(app.run, ({ flown }) => flown !== null);
  // A store is listed only while it flies.
  const entities = useRecorded(
    (recording) =>
      [...(recording?.entities.values() ?? [])].filter(
        ({ id, name, projectileKind }) =>
          !projectileKind || app.playback.frame?.entity(id) || id === observer || name === chosen,
      ),
    [observer, chosen],
  );
  if (!live) return null;
  const others = entities.filter(({ id }) => id !== observer);

  function swap(): void {
    set({ name: nameOf(app.playback.recording, observer) });
    app.selection.select(target!);
  }

  return (
    <>
      <select
        className={`${kit.field} ${styles.pick}`}
        aria-label="Observer"
        value={observer ?? ''}
        onChange={({ target }) => app.selection.select(Number(target.value))}
      >
        {observer === null && <option value="">observer</option>}
        {entities.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <Button icon={ArrowLeftRight} label="Swap the two" disabled={target === undefined} onClick={swap} />
      <select
        className={`${kit.field} ${styles.pick}`}
        aria-label="Target"
        value={others.some(({ name }) => name === chosen) ? chosen! : ''}
        onChange={({ target }) => set({ name: target.value || null })}
      >
        <option value="">nearest foe</option>
        {others.map(({ id, name }) => (
          <option key={id} value={name}>
            {name}
          </option>
        ))}
      </select>
    </>
  );
}

const STATE_TONES = { locked: kit.good, detected: undefined, coasting: kit.warn, lost: kit.faint };
const SHOT_TONES = {
  hit: kit.good,
  miss: kit.warn,
  unguided: kit.bad,
  'other-target': kit.warn,
  refused: kit.faint,
};

/** This many changes of a contact are listed before the playhead, and as many after. */
const CHANGES_EACH_WAY = 20;

function angle(radians: number, positive: string, negative: string): string {
  return `${figure(Math.abs(degrees(radians)))}° ${radians < 0 ? negative : positive}`;
}

function Sight({ sight }: Pick<WhyNot, 'sight'>): ReactNode {
  const where =
    sight &&
    `${figure(sight.rangeM / 1000, 1)} km, ${angle(sight.azimuth, 'right', 'left')}, ${angle(sight.elevation, 'up', 'down')}`;
  return (
    <Column name="Sensors" note={<span>{where}</span>} weight={1.3}>
      <p>{sight?.text ?? 'It has no sensors.'}</p>
      <ul className={styles.reasons}>
        {sight?.sensors.map(({ sensor, state, text }, slot) => (
          <li key={slot}>
            <b>{sensor}</b>
            <span className={STATE_TONES[state]}>{state === 'lost' ? 'unseen' : state}</span>
            <span>{text}</span>
          </li>
        ))}
      </ul>
    </Column>
  );
}

function Shots({ shots }: Pick<WhyNot, 'shots'>): ReactNode {
  const loadedFirst = shots.toSorted((a, b) => Number(a.rounds === 0) - Number(b.rounds === 0));
  return (
    <Column name="Stations" note={<span>if it fired now</span>} weight={1.6}>
      {shots.length === 0 && <p className={kit.faint}>It has no stations.</p>}
      <ul className={styles.reasons}>
        {loadedFirst.map(({ station, weapon, rounds, outcome, text }) => (
          <li key={station}>
            <b title={`${rounds} left`}>
              <span className={kit.faint}>{station}</span>&ensp;{weapon || '–'}
            </b>
            <span className={SHOT_TONES[outcome]}>{outcome.replace('-', ' ')}</span>
            <span>{text}</span>
          </li>
        ))}
      </ul>
    </Column>
  );
}

/** Each change in what one entity knows of the other, with its reason. */
function Changes({ tick, observer, target }: { tick: number; observer: number; target: number }): ReactNode {
  const all = useRecorded(
    (recording) =>
      eventsOf(recording, 'contact').filter((event) => event.entity === observer && event.target === target),
    [observer, target],
  );
  const past = countUpTo(all, tick);
  const latest = all[past - 1];
  return (
    <Column name="Changes">
      {all.length === 0 && <p className={kit.faint}>It never makes contact.</p>}
      {all.slice(Math.max(0, past - CHANGES_EACH_WAY), past + CHANGES_EACH_WAY).map((change) => (
        <button
          key={`${change.tick} ${change.state}`}
          ref={change === latest ? keepInView : undefined}
          type="button"
          className={styles.change}
          aria-current={change === latest}
          onClick={() => app.playback.step(change.tick - Math.floor(app.playback.tick))}
        >
          <time>{clock(change.tick)}</time>
          <span>
            <span className={STATE_TONES[change.state]}>{change.state}</span>
            {change.reason && `: ${change.reason}`}
          </span>
        </button>
      ))}
    </Column>
  );
}

function keepInView(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: 'nearest' });
}

function Absence(): ReactNode {
  const id = useStore(app.selection, (selection) => selection.id);
  const text = useRecorded(
    (recording) => {
      if (id === null)
        return (
          app.run.whyNoSimulation() ?? 'Pick two entities to read why one does or does not see the other.'
        );
      const present = app.playback.frame?.entity(id);
      return (
        app.run.whyNoSimulation() ??
        `${present ? 'The target' : nameOf(recording, id)} is not there on this tick.`
      );
    },
    [id],
  );
  return <p className={kit.empty}>{text}</p>;
}

export function Reasons(): ReactNode {
  useEffect(() => asking.watch(), []);
  const heard = useStore(asking, ({ result }) => result);
  if (!heard?.answer) return <Absence />;
  return (
    <Columns>
      <Sight sight={heard.answer.sight} />
      <Shots shots={heard.answer.shots} />
      <Changes {...heard} />
    </Columns>
  );
}
