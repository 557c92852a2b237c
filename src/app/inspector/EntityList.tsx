import { useVirtualizer } from '@tanstack/react-virtual';
import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import type { EntityInfo, Frame } from '../../run';
import { app } from '../common/app';
import { useSampled, useStore } from '../common/hooks';
import { SideMark } from '../common/links';
import { isAircraft, isCraft, whyUncontrolled } from '../state/recording';
import kit from '../ui/kit.module.css';
import { useSize } from '../ui/size';
import styles from './Inspector.module.css';

const ROW_PX = 22;

/** Every craft that has appeared so far, the dead included, by side. A side's aircraft come first. A referee is listed for its script's sake. */
function listedAt(frame: Frame | null): EntityInfo[] {
  const all = frame ? [...(app.playback.recording?.entities.values() ?? [])] : [];
  return all
    .filter((info) => (isCraft(info) || info.referee) && info.spawnTick <= frame!.tick)
    .sort(
      (a, b) =>
        (a.faction || Infinity) - (b.faction || Infinity) ||
        Number(isAircraft(b)) - Number(isAircraft(a)) ||
        a.id - b.id,
    );
}

export function EntityList(): ReactNode {
  const [frame] = useSampled((frame) => [frame]);
  const selected = useStore(app.selection, (selection) => selection.id);
  const listed = listedAt(frame);
  const craft = listed.filter(isCraft);
  const place = listed.findIndex(({ id }) => id === selected);
  const list = useRef<HTMLDivElement>(null);
  const { height } = useSize(list);
  const rows = useVirtualizer({
    count: listed.length,
    getScrollElement: () => list.current,
    estimateSize: () => ROW_PX,
    overscan: 8,
  });

  const revealSelected = useEffectEvent(() => place >= 0 && rows.scrollToIndex(place));
  useEffect(() => void revealSelected(), [selected, height]);

  function navigate(event: KeyboardEvent): void {
    const next = listed[{ ArrowDown: place + 1, ArrowUp: place - 1 }[event.key] ?? -1];
    if (!next) return;
    event.preventDefault();
    app.selection.select(next.id);
  }

  const shown = rows.getVirtualItems();
  return (
    <>
      <h2 className={`${kit.heading} ${styles.listHeading}`}>
        Entities
        <span>
          {craft.filter(({ id }) => frame?.entity(id)).length} of {craft.length} alive
        </span>
      </h2>
      <div
        ref={list}
        className={styles.list}
        role="listbox"
        aria-label="Entities"
        aria-busy={!frame}
        aria-activedescendant={shown.some(({ index }) => index === place) ? `entity-${selected}` : undefined}
        tabIndex={0}
        onKeyDown={navigate}
      >
        <div style={{ height: rows.getTotalSize(), paddingTop: shown[0]?.start }}>
          {shown.map(({ index }) => {
            const info = listed[index];
            return (
              <div
                key={info.id}
                id={`entity-${info.id}`}
                role="option"
                aria-selected={index === place}
                onClick={() => app.selection.select(info.id)}
              >
                <SideMark faction={info.faction} />
                <Standing info={info} frame={frame!} />
              </div>
            );
          })}
        </div>
      </div>
    </>
  );
}

function Standing({ info, frame }: { info: EntityInfo; frame: Frame }): ReactNode {
  const entity = frame.entity(info.id);
  if (!entity) {
    return (
      <>
        <s className={`${styles.name} ${kit.faint}`}>{info.name}</s>
        <span className={styles.doing}>{info.death?.cause}</span>
      </>
    );
  }
  const trouble = whyUncontrolled(entity);
  const erring = entity.facet('faults')?.length;
  const doing = entity.facet('weights')?.find(({ active }) => active)?.name ?? entity.facet('mode')?.name;
  const health = Math.round((100 * entity.value('hp')) / info.maxHp);
  return (
    <>
      <span className={styles.name}>{info.name}</span>
      {trouble || erring ? (
        <span className={`${kit.badge} ${trouble ? kit.bad : kit.warn}`} title={trouble ?? undefined}>
          {trouble ? 'no working controller' : 'script error'}
        </span>
      ) : (
        <>
          <span className={styles.doing}>{doing}</span>
          {health >= 0 && (
            <span
              className={styles.health}
              role="img"
              aria-label={`${health}% health`}
              title={`${health}% health`}
            >
              <i
                style={{ width: `${health}%` }}
                className={health > 66 ? kit.good : health > 33 ? kit.warn : kit.bad}
              />
            </span>
          )}
        </>
      )}
    </>
  );
}
