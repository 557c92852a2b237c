import { create } from 'zustand';
import type { LintProblem } from '../../../script/language';

/** What the editor last found in each script that it has shown. By `fileKey`. */
export const useLint = create<Readonly<Record<string, readonly LintProblem[]>>>(() => ({}));
