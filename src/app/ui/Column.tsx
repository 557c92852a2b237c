import type { ReactNode } from 'react';
import styles from './Column.module.css';
import kit from './kit.module.css';

/** Lays `Column`s side by side, over all of a panel. */
export function Columns({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.columns}>{children}</div>;
}

interface ColumnProps {
  name: string;
  /** Follows the heading. */
  note?: ReactNode;
  /** Its share of the width. */
  weight?: number;
  children: ReactNode;
}

/** A heading over something that scrolls by itself. */
export function Column({ name, note, weight = 1, children }: ColumnProps): ReactNode {
  return (
    <section className={styles.column} style={{ flexGrow: weight }} aria-label={name}>
      <header>
        <h3 className={kit.heading}>{name}</h3>
        {note}
      </header>
      <div tabIndex={0}>{children}</div>
    </section>
  );
}

/** Rows of cells, of which the first holds the headings. */
export function BoardTable({ rows }: { rows: readonly (readonly ReactNode[])[] }): ReactNode {
  const [headings = [], ...body] = rows;
  return (
    <table className={kit.table}>
      <thead>
        <tr>
          {headings.map((heading, column) => (
            <th key={column}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {body.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
