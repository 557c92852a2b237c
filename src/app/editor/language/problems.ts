// What the editor last found in each script that it has shown, by `fileKey`. It has no Monaco in it, so panels may read it.
import type { LintProblem } from '../../../script/language';
import { app } from '../../common/app';
import { fileKey, type PackFile } from '../../state/storage/workspace';
import { createStore } from '../../state/store';

const [store, set] = createStore<Readonly<Record<string, readonly LintProblem[]>>>({}, app.source.scope);

export const lintProblems = {
  ...store,
  note: (file: PackFile, problems: readonly LintProblem[]): void => set({ [fileKey(file)]: problems }),
};
