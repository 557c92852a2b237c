import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { ValueTree } from '../../../lua';
import { brief, roughNumber } from '../../debugging/values';
import styles from './script.module.css';

/** Hovering shows the rest. */
const DIGITS = 7;

type Entries = NonNullable<ValueTree['entries']>;

/** By path, so that a table stays open from tick to tick and from line to line. */
const useUnfolded = create<Readonly<Record<string, boolean>>>(() => ({}));

/** Named values. A table unfolds. */
export function Tree({
  entries,
  path = '',
  more,
}: {
  entries: Entries;
  path?: string;
  more?: boolean;
}): ReactNode {
  return (
    <ul className={styles.tree}>
      {entries.map(([name, value], place) => (
        <Branch key={place} name={name} value={value} path={`${path}.${name}`} />
      ))}
      {more && <li className={styles.leaf}>…</li>}
    </ul>
  );
}

function Branch({ name, value, path }: { name: string; value: ValueTree; path: string }): ReactNode {
  const open = useUnfolded((unfolded) => unfolded[path] ?? false);
  const { entries, more, type, text } = value;
  const row = (
    <>
      <b>{name}</b>{' '}
      <span data-type={type}>
        {entries ? brief(value) : type === 'number' ? roughNumber(text, DIGITS) : text}
      </span>
    </>
  );
  if (!entries?.length) {
    return (
      <li className={styles.leaf} title={entries ? undefined : text}>
        {row}
      </li>
    );
  }
  return (
    <li>
      <button type="button" aria-expanded={open} onClick={() => useUnfolded.setState({ [path]: !open })}>
        <ChevronRight aria-hidden />
        {row}
      </button>
      {open && <Tree entries={entries} path={path} more={more} />}
    </li>
  );
}
