import { parentPort, workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { localRunner } from '../run';
import { openVenue } from './crew';

expose(localRunner(openVenue(workerData).library), nodeEndpoint(parentPort!));
