import type { ReactNode } from 'react';
import { BoardTable } from '../kit/BoardTable';
import { EntityLink } from '../kit/EntityLink';
import kit from '../kit/kit.module.css';
import { SideMark } from '../kit/SideMark';
import { useSampled } from '../playback/hooks';
import { playback } from '../playback/playback';
import { figure, spaced } from '../playback/wording';
import type { Panel } from './panel';
import styles from './panels.module.css';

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
      {playback.recording?.scene.zones.map(({ id, faction, floorM, ceilingM }) => {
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

export const airspace: Panel = {
  id: 'airspace',
  title: 'Airspace',
  heightPx: 260,
  applies: (recording) => Boolean(recording?.scene.zones.length),
  Body: Zones,
};
