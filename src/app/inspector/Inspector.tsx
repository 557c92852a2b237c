import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Guard } from '../kit/Guard';
import kit from '../kit/kit.module.css';
import { modeGraph } from '../modes/mode-graph';
import { orders } from '../modes/orders';
import { useSampled } from '../playback/hooks';
import { playback } from '../playback/playback';
import { clock, fate } from '../playback/wording';
import { useSelection } from '../stores/selection';
import { ControllerPicker } from './ControllerPicker';
import { EntityList } from './EntityList';
import styles from './Inspector.module.css';
import type { Section } from './section';
import { boards } from './sections/boards';
import { contacts } from './sections/contacts';
import { decisions } from './sections/decisions';
import { flight } from './sections/flight';
import { ship } from './sections/ship';
import { stores } from './sections/stores';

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
