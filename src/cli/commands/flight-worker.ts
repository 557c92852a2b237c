import { parentPort, workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { localRunner } from '../../run';
import { loadMatchup } from './workers';

expose(localRunner(loadMatchup(workerData).library), nodeEndpoint(parentPort!));
