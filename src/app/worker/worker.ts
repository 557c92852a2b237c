import { expose } from 'comlink';

const api = {};
export type WorkerApi = typeof api;
expose(api);
