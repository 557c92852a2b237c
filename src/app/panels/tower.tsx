import { Hand } from 'lucide-react';
import type { ReactNode } from 'react';
import type { WorldFacets } from '../../run';
import { sendInput, useFlight } from '../flight/flight';
import { Button } from '../kit/Button';
import { EntityLink } from '../kit/EntityLink';
import kit from '../kit/kit.module.css';
import { countUpTo, eventsOf } from '../playback/events';
import { useRecorded, useSampled } from '../playback/hooks';
import { playback } from '../playback/playback';
import { clock, spaced } from '../playback/wording';
import type { Panel } from './panel';
import styles from './panels.module.css';

/** The console has all the calls. */
const MOST_CALLS = 50;

function Queues({
  airport,
  hold,
  occupant,
  departures,
  arrivals,
  clearances,
}: WorldFacets['towers'][number]): ReactNode {
  const live = useFlight(({ flown }) => flown !== null);
  const onRunway = occupant === null ? [] : [occupant];
  const waiting = [...onRunway, ...departures, ...arrivals];
  const others = clearances.map(({ entity }) => entity).filter((id) => !waiting.includes(id));
  const queues = {
    Runway: onRunway,
    Departures: departures,
    Arrivals: arrivals,
    ...(others.length && { Others: others }),
  };
  const toggleHold = () => sendInput({ kind: 'command', line: `atc_hold ${airport} ${hold ? 'off' : 'on'}` });
  return (
    <div>
      <h3>
        {playback.recording?.scene.runways.find((runway) => runway.airport === airport)?.name ?? airport}
        <Button icon={Hand} pressed={hold} disabled={!live} onClick={toggleHold}>
          Hold departures
        </Button>
      </h3>
      <dl className={styles.queues}>
        {Object.entries(queues).flatMap(([name, ids]) => [
          <dt key={name}>{name}</dt>,
          <dd key={`${name} list`}>
            {ids.length === 0 && <span className={kit.faint}>{name === 'Runway' ? 'clear' : 'none'}</span>}
            {ids.map((id) => (
              <span key={id}>
                <EntityLink id={id} />{' '}
                {spaced(clearances.find(({ entity }) => entity === id)?.clearance ?? '')}
              </span>
            ))}
          </dd>,
        ])}
      </dl>
    </div>
  );
}

function Towers(): ReactNode {
  const towers = useSampled((frame) => frame?.facet('towers') ?? []);
  const calls = useRecorded((recording) => {
    const all = eventsOf(recording, 'radio');
    const heard = countUpTo(all, playback.tick);
    return all.slice(Math.max(0, heard - MOST_CALLS), heard);
  });
  return (
    <div className={styles.tower}>
      <div className={styles.cards}>
        {towers.length === 0 && <p className={kit.faint}>No aircraft has called a tower yet.</p>}
        {towers.map((tower) => (
          <Queues key={tower.airport} {...tower} />
        ))}
      </div>
      <div className={styles.calls}>
        <ol aria-label="Radio calls">
          {calls.map(({ tick, speaker, text }, place) => (
            <li key={place}>
              <button type="button" className={kit.link} onClick={() => playback.seek(tick)}>
                {clock(tick)}
              </button>
              <span>
                <strong>{speaker}:</strong> {text}
              </span>
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}

export const tower: Panel = {
  id: 'tower',
  title: 'Tower',
  heightPx: 260,
  applies: (recording) =>
    eventsOf(recording, 'clearance').length > 0 || Boolean(playback.frame?.facet('towers')?.length),
  Body: Towers,
};
