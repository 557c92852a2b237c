import type { ReactNode } from 'react';
import { flyMission } from '../flight/flight';
import { usePlan } from '../flight/plan';
import kit from '../kit/kit.module.css';
import { useOpened } from '../replays/opened';
import { usePacks } from '../stores/packs';
import styles from './Header.module.css';

export function MissionPicker(): ReactNode {
  const mission = usePlan((plan) => plan.mission);
  const packs = usePacks((state) => state.packs).filter(({ missions }) => missions.length > 0);
  const opened = useOpened(({ file }) => file?.name);
  const listed = packs.some(({ missions }) => missions.some(({ name }) => name === mission));
  return (
    <select
      className={`${kit.field} ${styles.mission}`}
      aria-label="Mission"
      value={opened === undefined ? mission : ''}
      onChange={({ target }) => flyMission(target.value)}
    >
      {opened !== undefined && <option value="">{opened}</option>}
      {opened === undefined && !listed && <option value={mission}>{mission.split(':').at(-1)}</option>}
      {packs.map((pack) => (
        <optgroup key={pack.id} label={pack.name}>
          {pack.missions.map(({ name, id, title }) => (
            <option key={name} value={name}>
              {title.toLowerCase() === id ? id : `${id} · ${title}`}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}
