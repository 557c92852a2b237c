// The list of entities and, for the selected one, its controller and each `Section` that applies to it.
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { app } from '../common/app';
import type { Feature, Section } from '../common/feature';
import { useSampled, useStore } from '../common/hooks';
import { clock, fate } from '../state/wording';
import { Guard } from '../ui/Guard';
import kit from '../ui/kit.module.css';
import { ControllerPicker } from './ControllerPicker';
import { EntityList } from './EntityList';
import styles from './Inspector.module.css';
import { boards, contacts, flight, ship, stores } from './sections/aircraft';
import { decisions } from './sections/decisions';

const LATER_SECTIONS: readonly Section[] = [ship, contacts, flight, stores, boards];

interface InspectorProps {
  /** They add sections, and buttons beside the controller. */
  readonly features: readonly Feature[];
}

export function Inspector({ features }: InspectorProps): ReactNode {
  return (
    <aside className={styles.inspector} aria-label="Inspector">
      <EntityList />
      <Selected features={features} />
    </aside>
  );
}

function Selected({ features }: InspectorProps): ReactNode {
  const id = useStore(app.selection, (selection) => selection.id);
  const [frame] = useSampled((frame) => [frame]);
  const { recording } = app.playback;
  const info = id === null ? undefined : recording?.entities.get(id);
  if (!frame || !recording || !info)
    return <p className={kit.empty}>Select an entity to see what it senses and decides.</p>;

  const entity = frame.entity(info.id);
  const sections = [decisions, ...features.flatMap((feature) => feature.sections ?? []), ...LATER_SECTIONS];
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
      {!info.projectileKind && (
        <ControllerPicker info={info} entity={entity}>
          {features.map(
            ({ EntityTools }, place) => entity && EntityTools && <EntityTools key={place} entity={entity} />,
          )}
        </ControllerPicker>
      )}
      {!entity && (
        <button
          type="button"
          className={styles.absent}
          onClick={() => app.playback.seek(dead ? death.tick : spawnTick)}
        >
          {dead ? `${fate(recording, death)} at ${clock(death.tick)}` : `appears at ${clock(spawnTick)}`}
        </button>
      )}
      {entity &&
        sections.map(({ title, applies, Body }) => (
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
