import { type ComponentProps, type ReactNode, useId } from 'react';
import { NumberField, useDraft } from '../../ui/NumberField';
import kit from '../../ui/kit.module.css';
import { compassPoint } from './mission-file';
import styles from './scene.module.css';

/** A label and its control. `unit` goes in the label. */
function Row({
  name,
  unit,
  control,
}: {
  name: string;
  unit?: string;
  control(id: string): ReactNode;
}): ReactNode {
  const id = useId();
  return (
    <div className={styles.row}>
      <label htmlFor={id}>
        {name} {unit && <small>{unit}</small>}
      </label>
      {control(id)}
    </div>
  );
}

export function NumberRow({
  name,
  unit,
  ...field
}: { name: string; unit: string } & ComponentProps<typeof NumberField>): ReactNode {
  return <Row name={name} unit={unit} control={(id) => <NumberField id={id} {...field} />} />;
}

/** A compass heading. −90 is taken as 270. */
export function HeadingRow({
  name,
  headingRad,
  onCommit,
}: {
  name: string;
  headingRad: number;
  onCommit(degrees: number): void;
}): ReactNode {
  return (
    <NumberRow
      name={name}
      unit="°"
      value={compassPoint(headingRad)}
      min={-360}
      max={360}
      whole
      onCommit={(heading) => onCommit((heading + 360) % 360)}
    />
  );
}

interface ChoiceRowProps {
  name: string;
  value: string;
  onChoose(value: string): void;
  children: ReactNode;
}

export function ChoiceRow({ name, value, onChoose, children }: ChoiceRowProps): ReactNode {
  return (
    <Row
      name={name}
      control={(id) => (
        <select id={id} className={kit.field} value={value} onChange={({ target }) => onChoose(target.value)}>
          {children}
        </select>
      )}
    />
  );
}

interface TextRowProps extends ComponentProps<'input'> {
  name: string;
  value: string;
  onCommit(value: string): void;
}

/** Commits on Enter or on leaving. */
export function TextRow({ name, value, onCommit, ...input }: TextRowProps): ReactNode {
  const draft = useDraft(value, (text) => text !== value && onCommit(text));
  return (
    <Row
      name={name}
      control={(id) => <input id={id} className={kit.field} spellCheck={false} {...draft} {...input} />}
    />
  );
}
