// The copy of the site for use offline. The page of `sortie open` and an embedded one keep none.
import { EMBEDDED } from '../../common/app';
import type { Feature } from '../../common/feature';
import { isServedPage } from '../served';

export const offlineFeature: Feature = {
  async afterFirstFlight() {
    if (import.meta.env.PROD && !EMBEDDED && !isServedPage()) await (await import('./updates')).keepOffline();
  },
};
