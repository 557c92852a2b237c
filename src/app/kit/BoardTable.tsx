import type { ReactNode } from 'react';
import kit from './kit.module.css';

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
