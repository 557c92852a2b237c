// The built page in Chromium: what a frame costs, and what reruns leave behind.
import type { Measure } from './measure';
import { frames } from './view/frames';
import { onPage } from './view/page';
import { reruns } from './view/reruns';

export const measure: Measure = () => onPage('.', [reruns, frames]);
