import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Section } from '../common/feature';
import { useSampled } from '../common/hooks';
import { modeGraph, orders } from '../features/orders';
import { playback } from '../state/playback';
import { clock, fate } from '../state/wording';
import { useSelection } from '../stores/selection';
import { Guard } from '../ui/Guard';
import kit from '../ui/kit.module.css';
import { ControllerPicker } from './ControllerPicker';
import { EntityList } from './EntityList';
import styles from './Inspector.module.css';
import { boards, contacts, flight, ship, stores } from './sections/aircraft';
import { decisions } from './sections/decisions';

const SECTIONS: readonly Section[] = [decisions, orders, modeGraph, ship, contacts, flight, stores, boards];

export function Inspector(): ReactNode {
  return (
    <aside className={styles.inspector} aria-label="Inspector">
      <EntityList />
      <Selected />
    </aside>
  );
}

function Selected(): ReactNode {
  const id = useSelection((selection) => selection.id);
  const [frame] = useSampled((frame) => [frame]);
  const { recording } = playback;
  const info = id === null ? undefined : recording?.entities.get(id);
  if (!frame || !recording || !info)
    return <p className={kit.empty}>Select an entity to see what it senses and decides.</p>;

  const entity = frame.entity(info.id);
  const { death, spawnTick } = info;
  const dead = death !== null && death.tick <= frame.tick;
  return (
    <div className={styles.selected} role="group" aria-label="Selected entity">
      <h2 className={styles.title}>
        <strong>{info.name}</strong>
        <span title={info.type}>
          {info.typeName} · index {info.index}
        </span>
      </h2>
      {!info.projectileKind && <ControllerPicker info={info} entity={entity} />}
      {!entity && (
        <button
          type="button"
          className={styles.absent}
          onClick={() => playback.seek(dead ? death.tick : spawnTick)}
        >
          {dead ? `${fate(recording, death)} at ${clock(death.tick)}` : `appears at ${clock(spawnTick)}`}
        </button>
      )}
      {entity &&
        SECTIONS.map(({ title, applies, Body }) => (
          <details key={title} open hidden={!applies(entity)} className={styles.section}>
            <summary className={kit.heading}>
              <ChevronRight aria-hidden />
              {title}
            </summary>
            <Guard name={title}>{applies(entity) && <Body entity={entity} frame={frame} />}</Guard>
          </details>
        ))}
    </div>
  );
}
