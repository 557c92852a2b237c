import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Coverage, ScriptTrace } from '../../../run';
import type { SourceLine } from '../../../sim';
import { itemAt, placeText, revealFlown, stepLine, useTrace } from '../../debugging/trace';
import { Button } from '../../kit/Button';
import { Column } from '../../kit/Column';
import { counted } from '../../playback/wording';
import { fileKey, fileName, sameFile } from '../../stores/files';
import styles from './script.module.css';

const MOST_HOT_LINES = 30;

/** Places in the code, each with its share of the instructions. */
function Costs(props: {
  files: ScriptTrace['files'];
  total: number;
  rows: (SourceLine & { instructions: number; text: string })[];
  isHere(row: SourceLine): boolean;
}): ReactNode {
  const { files, total, rows, isHere } = props;
  return rows.map((row) => {
    const share = `${Math.round((100 * row.instructions) / total)}%`;
    return (
      <button
        key={`${fileKey(row)}:${row.line}`}
        type="button"
        className={styles.cost}
        aria-current={isHere(row)}
        title={counted(row.instructions, 'instruction')}
        onClick={() => revealFlown(files, row)}
      >
        <span>{row.text}</span>
        <i style={{ backgroundSize: `${share} 100%` }} />
        <span>{share}</span>
      </button>
    );
  });
}

/** This tick's instructions, by file. */
export function Modules({ trace: { files, lines, instructions } }: { trace: ScriptTrace }): ReactNode {
  const cursor = useTrace((state) => state.cursor);
  const byFile = new Map<string, SourceLine & { instructions: number; text: string }>();
  for (const { pack, path, line, instructions } of lines) {
    const key = fileKey({ pack, path });
    if (!byFile.has(key)) byFile.set(key, { pack, path, line, instructions: 0, text: fileName({ path }) });
    byFile.get(key)!.instructions += instructions;
  }
  const note = (
    <>
      <span>{counted(instructions, 'instruction')}</span>
      <Button
        icon={ArrowUp}
        label="Previous line of this tick"
        shortcut="Alt+K"
        onClick={() => stepLine(-1)}
      />
      <Button icon={ArrowDown} label="Next line of this tick" shortcut="Alt+J" onClick={() => stepLine(1)} />
    </>
  );
  return (
    <Column name="Ran" note={note}>
      <Costs
        files={files}
        total={instructions}
        rows={[...byFile.values()]}
        isHere={(row) => sameFile(row, cursor)}
      />
    </Column>
  );
}

/** The whole run's instructions, by line. */
export function HotLines({ coverage: { files, lines, ticks } }: { coverage: Coverage }): ReactNode {
  const cursor = useTrace((state) => state.cursor);
  const total = lines.reduce((sum, { instructions }) => sum + instructions, 0);
  const rows = lines
    .filter(({ instructions }) => instructions > 0)
    .sort((a, b) => b.instructions - a.instructions)
    .slice(0, MOST_HOT_LINES)
    .map((line) => ({ ...line, text: placeText(files, line) }));
  const here = itemAt(cursor, files, rows);
  return (
    <Column
      name="Whole run"
      note={<span>{counted(Math.round(total / (ticks || 1)), 'instruction')} a tick</span>}
    >
      <Costs files={files} total={total} rows={rows} isHere={(row) => row === here} />
    </Column>
  );
}
