// What the scripts ran over all the seeds, as `--coverage` prints it.
import type { ReactNode } from 'react';
import type { FileCoverage } from '../../../run';
import { coverageGapsOf, coverageText } from '../../../run/line-coverage';
import { app } from '../../common/app';
import { useStore } from '../../common/hooks';
import { fileKey, fileName, sameFile } from '../../state/storage/workspace';
import { counted } from '../../state/wording';
import kit from '../../ui/kit.module.css';
import styles from './expectations.module.css';

/** The file that is in the editor is open. The person's own come before the bundled ones. */
export function Coverage({ files, flights }: { files: readonly FileCoverage[]; flights: number }): ReactNode {
  const active = useStore(app.files, (state) => state.active);
  const isBundled = ({ pack }: FileCoverage) => Number(app.packs.find(pack)?.bundled ?? true);
  return (
    <section className={styles.coverage} aria-label="Coverage">
      <h3>
        Coverage over {counted(flights, 'seed')}{' '}
        {files.length > 1 && <span className={kit.faint}>{coverageText(files)}</span>}
      </h3>
      {files
        .toSorted((a, b) => isBundled(a) - isBundled(b))
        .map((file) => (
          <details key={fileKey(file)} open={sameFile(file, active) || undefined}>
            <summary title={fileKey(file)}>
              {fileName(file)} <span className={kit.faint}>{coverageText([file])}</span>
            </summary>
            {coverageGapsOf(file).map(({ line, text }, place) => (
              <button
                key={place}
                type="button"
                onClick={() => app.selection.showLine({ pack: file.pack, path: file.path, line })}
              >
                <span className={kit.faint}>{line}</span>
                <code>{text}</code>
              </button>
            ))}
          </details>
        ))}
    </section>
  );
}
