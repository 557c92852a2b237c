// The form controls that the arena and the tuner share.
import { Play, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Estimate, percentText } from '../../../run/arena/statistics';
import { app } from '../../common/app';
import { useStore } from '../../common/hooks';
import { Button } from '../../ui/Button';
import { NumberField } from '../../ui/NumberField';
import kit from '../../ui/kit.module.css';
import styles from './arena.module.css';

interface ChoiceProps {
  label: string;
  value: string;
  onChange(value: string): void;
  children?: ReactNode;
}

function Choice({ label, onChange, ...rest }: ChoiceProps): ReactNode {
  return (
    <select
      className={kit.field}
      aria-label={label}
      onChange={({ target }) => onChange(target.value)}
      {...rest}
    />
  );
}

export function MissionChoice(choice: ChoiceProps): ReactNode {
  const packs = useStore(app.packs, (state) => state.packs);
  return (
    <Choice {...choice}>
      {packs.map(({ id, missions }) =>
        missions.length === 0 ? null : (
          <optgroup key={id} label={id}>
            {missions.map((mission) => (
              <option key={mission.name} value={mission.name}>
                {mission.id}
              </option>
            ))}
          </optgroup>
        ),
      )}
    </Choice>
  );
}

/** Its value is an `ai:` line. `children` are options that come first. */
export function PilotChoice({ children, ...choice }: ChoiceProps): ReactNode {
  const packs = useStore(app.packs, (state) => state.packs);
  return (
    <Choice {...choice}>
      {children}
      <option>builtin:fighter</option>
      {packs.map(({ id, scripts }) =>
        scripts.length === 0 ? null : (
          <optgroup key={id} label={id}>
            {scripts.map(({ name }) => (
              <option key={name} value={`lua ${name}`}>
                {name}
              </option>
            ))}
          </optgroup>
        ),
      )}
    </Choice>
  );
}

export function Count(props: {
  label: string;
  title: string;
  value: number;
  min: number;
  onCommit(value: number): void;
}): ReactNode {
  const { label, title, ...field } = props;
  return (
    <label className={styles.count} title={title}>
      {label}
      <NumberField whole max={1000} {...field} />
    </label>
  );
}

interface StarterProps {
  verb: string;
  running: AbortController | null;
  done: number;
  total: number;
  onStart(): void;
}

/** One button that starts the work and then cancels it, so that the focus stays put, and the work's progress. */
export function Starter({ verb, running, done, total, onStart }: StarterProps): ReactNode {
  return (
    <div className={styles.starter}>
      <Button
        primary={!running}
        icon={running ? Square : Play}
        onClick={running ? () => running.abort() : onStart}
      >
        {running ? 'Cancel' : verb}
      </Button>
      {running && <progress aria-label="Flights flown" max={total || 1} value={done} />}
      <span className={kit.faint} role="status">
        {total > 0 && `${done} of ${total} flown`}
      </span>
    </div>
  );
}

/** A share on a scale from 0 to 100%, inside its 95% interval. */
export function Rate({ estimate }: { estimate: Estimate }): ReactNode {
  const { value, low, high } = estimate;
  return (
    <span className={styles.rate}>
      <span aria-hidden>
        <i style={{ left: `${100 * low}%`, width: `${100 * (high - low)}%` }} />
        <b style={{ left: `${100 * value}%` }} />
      </span>
      {percentText(estimate)}
    </span>
  );
}
