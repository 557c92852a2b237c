import { parentPort, workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { localRunner } from '../../run';
import { libraryOf } from '../io/pack-snapshot';

expose(localRunner(libraryOf(workerData)), nodeEndpoint(parentPort!));
