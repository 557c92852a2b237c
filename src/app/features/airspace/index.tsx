// The panels of air-traffic control: each tower with its queues, and each zone with its intruders.
import { Hand } from 'lucide-react';
import type { ReactNode } from 'react';
import type { WorldFacets } from '../../../run';
import { app } from '../../common/app';
import type { Feature, Panel } from '../../common/feature';
import { useRecorded, useSampled, useStore } from '../../common/hooks';
import { EntityLink, SideMark } from '../../common/links';
import styles from '../../common/panels.module.css';
import { countUpTo, eventsOf } from '../../state/recording';
import { clock, figure, spaced } from '../../state/wording';
import { Button } from '../../ui/Button';
import { BoardTable } from '../../ui/Column';
import kit from '../../ui/kit.module.css';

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
  const live = useStore(app.run, ({ flown }) => flown !== null);
  const onRunway = occupant === null ? [] : [occupant];
  const waiting = [...onRunway, ...departures, ...arrivals];
  const others = clearances.map(({ entity }) => entity).filter((id) => !waiting.includes(id));
  const queues = {
    Runway: onRunway,
    Departures: departures,
    Arrivals: arrivals,
    ...(others.length && { Others: others }),
  };
  const toggleHold = () =>
    app.runChanges.send({ kind: 'command', line: `atc_hold ${airport} ${hold ? 'off' : 'on'}` });
  return (
    <div>
      <h3>
        {app.playback.recording?.scene.runways.find((runway) => runway.airport === airport)?.name ?? airport}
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
    const heard = countUpTo(all, app.playback.tick);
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
              <button type="button" className={kit.link} onClick={() => app.playback.seek(tick)}>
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

const tower: Panel = {
  id: 'tower',
  group: 'watch',
  title: 'Tower',
  heightPx: 260,
  applies: (recording) =>
    eventsOf(recording, 'clearance').length > 0 || Boolean(app.playback.frame?.facet('towers')?.length),
  Body: Towers,
};

const STAGE_TONES: Readonly<Record<string, string>> = {
  warned: kit.warn,
  intercept: kit.warn,
  hostile: kit.bad,
};

function Zones(): ReactNode {
  const [intruders, sides] = useSampled(
    (frame) => [frame?.facet('intruders'), frame?.facet('sides')] as const,
  );
  return (
    <div className={styles.cards}>
      {app.playback.recording?.scene.zones.map(({ id, faction, floorM, ceilingM }) => {
        const rows = (intruders ?? [])
          .filter(({ zone }) => zone === id)
          .map(({ entity, stage, dwellS, inside }) => [
            <EntityLink id={entity} />,
            <span className={STAGE_TONES[stage]}>{spaced(stage)}</span>,
            `${figure(dwellS, 1)} s`,
            inside ? 'inside' : 'has left',
          ]);
        return (
          <div key={id}>
            <h3>
              <SideMark faction={faction} />
              {id}
              {sides?.[faction] && <span className={kit.badge}>alert: {spaced(sides[faction].alert)}</span>}
            </h3>
            <p className={kit.faint}>
              From {figure(floorM)} to {figure(ceilingM)} m{rows.length === 0 && '. No intruders.'}
            </p>
            {rows.length > 0 && (
              <BoardTable rows={[['Intruder', 'Stage', 'Time inside', 'Where'], ...rows]} />
            )}
          </div>
        );
      })}
    </div>
  );
}

const airspace: Panel = {
  id: 'airspace',
  group: 'watch',
  title: 'Airspace',
  heightPx: 260,
  applies: (recording) => Boolean(recording?.scene.zones.length),
  Body: Zones,
};

export const airspaceFeature: Feature = { panels: [tower, airspace] };
