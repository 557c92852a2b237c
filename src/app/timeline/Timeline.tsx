// The timeline. Each `Lane` finds marks in the recording, `marks.ts` lists those that show, and the `Track` paints
// them over the stretch of time that `window.ts` holds.
import { Pause, Play, ZoomOut } from 'lucide-react';
import { type CSSProperties, type ReactNode, useRef } from 'react';
import { app } from '../common/app';
import { useEachFrame, useRecorded, useStore } from '../common/hooks';
import { SPEEDS } from '../state/playback';
import { clock } from '../state/wording';
import { Button, CommandButton } from '../ui/Button';
import styles from './Timeline.module.css';
import { Track } from './Track';
import { nextEvent, playOrPause, previousEvent, stepBack, stepOn, toggleLoop, toStart } from './commands';
import { timelineHeightPx } from './marks';
import { zoom, zoomStore } from './window';

export function useTimelineHeight(): number {
  const selected = useStore(app.selection, ({ id }) => id);
  return useRecorded(timelineHeightPx, [selected]);
}

export function Timeline(): ReactNode {
  const height = { '--timeline-height': `${useTimelineHeight()}px` } as CSSProperties;
  const { playing, speed, loop } = useStore(app.playback.transport);
  const zoomed = useStore(zoomStore, ({ range }) => range !== null);
  return (
    <section className={styles.timeline} style={height} aria-label="Timeline">
      <div className={styles.transport}>
        <div>
          <CommandButton command={toStart} />
          <CommandButton command={previousEvent} />
          <CommandButton command={stepBack} />
          <CommandButton
            command={playOrPause}
            icon={playing ? Pause : Play}
            label={playing ? 'Pause' : 'Play'}
            className={styles.play}
          />
          <CommandButton command={stepOn} />
          <CommandButton command={nextEvent} />
          <CommandButton command={toggleLoop} pressed={loop !== null} />
          {zoomed && (
            <Button icon={ZoomOut} label="Show the whole run" onClick={() => zoom(Number.MAX_SAFE_INTEGER)} />
          )}
        </div>
        <div>
          <Clock />
          <select
            className={styles.speed}
            aria-label="Speed"
            value={speed}
            onChange={({ target }) => app.playback.setSpeed(Number(target.value))}
          >
            {SPEEDS.map((choice) => (
              <option key={choice} value={choice}>
                {choice}×
              </option>
            ))}
          </select>
        </div>
      </div>
      <Track />
    </section>
  );
}

function Clock(): ReactNode {
  const time = useRef<HTMLElement>(null);
  const tick = useRef<HTMLElement>(null);
  useEachFrame(() => {
    time.current!.textContent = clock(app.playback.tick);
    tick.current!.textContent = `tick ${Math.floor(app.playback.tick)}`;
  });
  return (
    <p className={styles.clock}>
      <strong ref={time} />
      <span ref={tick} />
    </p>
  );
}
