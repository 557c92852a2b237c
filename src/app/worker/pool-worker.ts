import { expose } from 'comlink';
import { createPoolApi } from './pool-api';

expose(createPoolApi());
