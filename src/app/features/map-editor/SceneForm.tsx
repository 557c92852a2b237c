import type { ReactNode } from 'react';
import type { MissionDef } from '../../../pack';
import { WEATHER_PRESETS } from '../../../pack/defs/mission';
import { app } from '../../common/app';
import { useStore } from '../../common/hooks';
import { Button } from '../../ui/Button';
import kit from '../../ui/kit.module.css';
import { AltitudeRow, ObjectFields } from './ObjectFields';
import { ChoiceRow, HeadingRow, NumberRow, TextRow } from './fields';
import styles from './scene.module.css';
import { change, mapSession, selectHandle, stopEditing, takeHistoryKeys } from './session';
import { type Path, setValue } from './yaml-edits';

/** The scene editor's fields, in the inspector's place. */
export function SceneForm(): ReactNode {
  const { file, scene, fault, selected } = useStore(mapSession);
  return (
    <aside className={styles.form} aria-label="Scene" onKeyDown={takeHistoryKeys}>
      <div className={styles.bar}>
        <h2 className={kit.heading}>Scene</h2>
        <Button onClick={stopEditing}>Done</Button>
      </div>
      {file && fault && (
        <p className={`${styles.trouble} ${kit.bad}`} role="alert">
          The mission cannot be read. {fault.message}{' '}
          <button type="button" onClick={() => app.files.reveal({ ...file, line: fault.line })}>
            Go to line {fault.line}
          </button>
        </p>
      )}
      {scene && (
        <fieldset className={styles.fields} disabled={!!fault}>
          <ChoiceRow
            name="Object"
            value={String(selected.object)}
            onChoose={(index) => selectHandle({ object: Number(index) })}
          >
            {scene.mission.objects.map(({ id }, index) => (
              <option key={id} value={index}>
                {id}
              </option>
            ))}
          </ChoiceRow>
          {selected.waypoint === undefined ? (
            <ObjectFields key={selected.object} scene={scene} object={selected.object} />
          ) : (
            <>
              <h3 className={kit.heading}>Waypoint {selected.waypoint + 1}</h3>
              <AltitudeRow key={`${selected.object} ${selected.waypoint}`} scene={scene} handle={selected} />
            </>
          )}
          <Conditions mission={scene.mission} />
        </fieldset>
      )}
    </aside>
  );
}

function Conditions({ mission: { time, weather, wind, space } }: { mission: MissionDef }): ReactNode {
  if (space) return null;
  const set = (path: Path) => (value: unknown) => change(({ text }) => setValue(text, path, value));
  function setTime(clock: string): void {
    const [hour, minute] = clock.split(':').map(Number);
    if (clock)
      change(({ text }) => setValue(setValue(text, ['time', 'hour'], hour), ['time', 'minute'], minute));
  }
  return (
    <>
      <h3 className={kit.heading}>Conditions</h3>
      <ChoiceRow name="Weather" value={weather} onChoose={set(['weather', 'preset'])}>
        {WEATHER_PRESETS.map((preset) => (
          <option key={preset} value={preset}>
            {preset.replace('_', ' ')}
          </option>
        ))}
      </ChoiceRow>
      <TextRow
        name="Time"
        type="time"
        value={[time.hour, time.minute].map((part) => String(part).padStart(2, '0')).join(':')}
        onCommit={setTime}
      />
      <HeadingRow name="Wind from" headingRad={wind.headingRad} onCommit={set(['wind', 'heading'])} />
      <NumberRow
        name="Wind"
        unit="m/s"
        value={wind.speedMps}
        min={0}
        max={150}
        onCommit={set(['wind', 'speed'])}
      />
    </>
  );
}
