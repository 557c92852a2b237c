// The form controls and the pieces of results that these panels share.
import { Play, Square } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Estimate, percentText } from '../../../run/arena/statistics';
import { app } from '../../common/app';
import { useStore } from '../../common/hooks';
import { Button } from '../../ui/Button';
import { NumberField } from '../../ui/NumberField';
import kit from '../../ui/kit.module.css';
import styles from './arena.module.css';
import type { JobProgress, PoolJob } from './pool';

interface ChoiceProps {
  label: string;
  value: string;
  onChange(value: string): void;
  children?: ReactNode;
}

export function Choice({ label, onChange, ...rest }: ChoiceProps): ReactNode {
  return (
    <select
      className={kit.field}
      aria-label={label}
      onChange={({ target }) => onChange(target.value)}
      {...rest}
    />
  );
}

/** With `fights`, it offers only the missions that have two sides. */
export function MissionChoice({ fights, ...choice }: ChoiceProps & { fights?: boolean }): ReactNode {
  const packs = useStore(app.packs, (state) => state.packs).map(({ id, missions }) => ({
    id,
    missions: missions.filter(({ name, canFight }) => !fights || canFight || name === choice.value),
  }));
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
export function PilotChoice({
  children,
  scriptsOnly,
  ...choice
}: ChoiceProps & { scriptsOnly?: boolean }): ReactNode {
  const packs = useStore(app.packs, (state) => state.packs);
  return (
    <Choice {...choice}>
      {children}
      {!scriptsOnly && <option>builtin:fighter</option>}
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

export function Row({ caption, children }: { caption: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.row}>
      <span className={styles.caption}>{caption}</span>
      {children}
    </div>
  );
}

interface FormProps {
  verb: string;
  job: PoolJob;
  /** Whether there is nothing to start. */
  disabled?: boolean;
  /** In place of "12 of 40 flown". */
  progressText?(progress: JobProgress): string;
  onStart(): void;
  children: ReactNode;
}

const flownOfTotal = ({ flown, total }: JobProgress): string => `${flown} of ${total} flown`;

/** A job's terms, under its progress. One button starts it and then cancels it, so that the focus stays put. */
export function Form({
  verb,
  job,
  disabled,
  progressText = flownOfTotal,
  onStart,
  children,
}: FormProps): ReactNode {
  const progress = useStore(job);
  const { status, flown, total } = progress;
  const busy = status !== 'idle';
  return (
    <div className={styles.form}>
      <div className={styles.starter}>
        <Button
          primary={!busy}
          icon={busy ? Square : Play}
          disabled={disabled && !busy}
          onClick={busy ? job.cancel : onStart}
        >
          {busy ? 'Cancel' : verb}
        </Button>
        {status === 'flying' && <progress aria-label="Flights flown" max={total || 1} value={flown} />}
        <span className={kit.faint} role="status">
          {status === 'waiting' ? 'Waiting for other flights' : total > 0 && progressText(progress)}
        </span>
      </div>
      <fieldset disabled={busy}>{children}</fieldset>
    </div>
  );
}

/** A result in the core's words: the answer, and then what bears on it. */
export function Summary({ lines, tone }: { lines: readonly string[]; tone?: string }): ReactNode {
  return (
    <div className={styles.summary}>
      <h3 className={tone}>{lines[0]}</h3>
      {lines.slice(1).map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}

export function Headings({ names }: { names: readonly (string | false)[] }): ReactNode {
  return (
    <thead>
      <tr>
        {names.map(
          (name, place) => name !== false && (name ? <th key={place}>{name}</th> : <td key={place} />),
        )}
      </tr>
    </thead>
  );
}

const ROWS_A_PAGE = 100;

/** A long list, a page at a time. */
export function PagedList<Item>({
  label,
  items,
  children,
}: {
  label: string;
  items: readonly Item[];
  children(item: Item): ReactNode;
}): ReactNode {
  const [shown, setShown] = useState(ROWS_A_PAGE);
  return (
    <ul className={styles.list} aria-label={label}>
      {items.slice(0, shown).map((item, place) => (
        <li key={place}>{children(item)}</li>
      ))}
      {items.length > shown && (
        <li>
          <Button onClick={() => setShown(shown + ROWS_A_PAGE)}>Show more</Button>
        </li>
      )}
    </ul>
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
