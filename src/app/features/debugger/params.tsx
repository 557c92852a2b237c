import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Param } from '../../../script';
import { app } from '../../common/app';
import type { Panel } from '../../common/feature';
import { useRecorded, useRunSettings } from '../../common/hooks';
import styles from '../../common/panels.module.css';
import { Button } from '../../ui/Button';
import { NumberField } from '../../ui/NumberField';
import kit from '../../ui/kit.module.css';

/** A power of ten that gives the slider from 100 to 1,000 places. */
function stepOf({ min, max }: Param): number {
  return Number(`1e${Math.floor(Math.log10((max - min || 1) / 100))}`);
}

function Slider({ param }: { param: Param }): ReactNode {
  const { name, initial, min, max, live, source } = param;
  const { params } = useRunSettings();
  const value = Object.hasOwn(params, name) ? params[name] : initial;
  const set = (value: number) => void app.runChanges.setParam(param, value);
  return (
    <li
      title={
        live ? 'Applies from the playhead on' : 'Read as the script loads, so a change flies the run again'
      }
    >
      <button type="button" disabled={!source} onClick={() => source && app.selection.showLine(source)}>
        {name}
      </button>
      <input
        type="range"
        aria-label={name}
        min={min}
        max={max}
        step={stepOf(param)}
        value={value}
        onChange={({ target }) => set(target.valueAsNumber)}
      />
      <NumberField aria-label={`Value of ${name}`} min={min} max={max} value={value} onCommit={set} />
      <Button
        icon={Undo2}
        label={`Reset ${name} to ${initial}`}
        disabled={value === initial}
        onClick={() => set(initial)}
      />
    </li>
  );
}

function Sliders(): ReactNode {
  const declared = useRecorded((recording) => recording?.status.params ?? []);
  if (declared.length === 0) {
    return (
      <p className={kit.empty}>
        Each <code>sortie.param(name, default, min, max)</code> in a script makes a slider here.
      </p>
    );
  }
  return (
    <ul className={styles.sliders}>
      {declared.map((param) => (
        <Slider key={param.name} param={param} />
      ))}
    </ul>
  );
}

export const params: Panel = { id: 'params', group: 'debug', title: 'Params', Body: Sliders };
