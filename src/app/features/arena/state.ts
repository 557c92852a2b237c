// The page's one pool, on the browser's workers, and the state of each panel that flies on it.
import { wrap } from 'comlink';
import { app } from '../../common/app';
import type { PoolApi } from '../../worker/pool-api';
import { createComparer } from './comparison';
import { createHunter } from './hunting';
import { createPool } from './pool';
import { createArena } from './tournament';
import { createTuner } from './tuning';

const pool = createPool(app, {
  cores: navigator.hardwareConcurrency,
  launch(onError) {
    const worker = new Worker(new URL('../../worker/pool-worker.ts', import.meta.url), {
      type: 'module',
      name: 'pool',
    });
    worker.onerror = ({ message }) => onError(message ?? 'A worker did not load.');
    return { api: wrap<PoolApi>(worker), terminate: () => worker.terminate() };
  },
});

export const arena = createArena(app, pool);
export const comparer = createComparer(app, pool);
export const hunter = createHunter(app, pool);
export const tuner = createTuner(app, pool);
