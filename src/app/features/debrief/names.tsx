// A debrief knows entities by name, and the page by id.
import type { ReactNode } from 'react';
import type { EntityInfo } from '../../../run';
import { app } from '../../common/app';
import { SideMark } from '../../common/links';
import styles from './debrief.module.css';

export function entityNamed(name: string | null): EntityInfo | undefined {
  for (const info of app.playback.recording?.entities.values() ?? []) if (info.name === name) return info;
  return undefined;
}

export function showMoment(tick: number, name: string | null): void {
  app.selection.showMoment(tick, entityNamed(name)?.id ?? null);
}

export function Name({ name }: { name: string }): ReactNode {
  return (
    <strong className={styles.name}>
      <SideMark faction={entityNamed(name)?.faction ?? 0} />
      {name}
    </strong>
  );
}
