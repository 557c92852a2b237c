import { SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { MAX_RUN_SECONDS } from '../../run/spec';
import { DEFAULT_SETTINGS } from '../../sim/world/settings';
import { app } from '../common/app';
import { useRecorded, useStore } from '../common/hooks';
import { Button } from '../ui/Button';
import { Flyout } from '../ui/Menu';
import { NumberField } from '../ui/NumberField';
import kit from '../ui/kit.module.css';
import styles from './Header.module.css';
import { change, CHOICES, SWITCHES } from './run-settings';

export function SettingsFlyout(): ReactNode {
  const changed = useStore(app.settings, (settings) => settings.settings);
  const seconds = useStore(app.settings, (settings) => settings.seconds);
  const settings = { ...DEFAULT_SETTINGS, ...changed };
  const strict = useStore(app.settings, (settings) => settings.strict);
  const gameRules = useRecorded((recording) => recording?.status.rules === 'game');
  const count = Object.keys(changed).length;
  return (
    <Flyout
      label="Run settings"
      trigger={
        <Button icon={SlidersHorizontal} label="Run settings">
          Settings{strict && ' · strict'}
          {count > 0 && ` · ${count}`}
        </Button>
      }
    >
      <div className={styles.settings}>
        <label>
          <span>
            Strict
            <small>Without Sortie’s additions to Lua, as in the game</small>
          </span>
          <input
            type="checkbox"
            checked={strict}
            onChange={({ target }) => app.run.flyWith({ strict: target.checked })}
          />
        </label>
        {(Object.keys(CHOICES) as (keyof typeof CHOICES)[]).map((name) => (
          <label key={name}>
            {CHOICES[name].label}
            <select
              className={kit.field}
              value={settings[name]}
              onChange={({ target }) => change(name, target.value)}
            >
              {Object.entries(CHOICES[name].options).map(([value, text]) => (
                <option key={value} value={value}>
                  {text}
                </option>
              ))}
            </select>
          </label>
        ))}
        <label>
          Sensor checks a second
          <NumberField
            value={settings.sensorHz}
            min={1}
            max={60}
            whole
            onCommit={(hz) => change('sensorHz', hz)}
          />
        </label>
        <label>
          Time limit, seconds
          <NumberField
            value={seconds}
            min={1}
            max={MAX_RUN_SECONDS}
            whole
            onCommit={(seconds) => app.run.flyWith({ seconds })}
          />
        </label>
        {(Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]).map((name) => {
          const ignored = name === 'terrainMasking' && gameRules;
          return (
            <label key={name}>
              <span>
                {SWITCHES[name]}
                {ignored && <small>No effect under the game’s rules</small>}
              </span>
              <input
                type="checkbox"
                checked={settings[name]}
                disabled={ignored}
                onChange={({ target }) => change(name, target.checked)}
              />
            </label>
          );
        })}
      </div>
    </Flyout>
  );
}
