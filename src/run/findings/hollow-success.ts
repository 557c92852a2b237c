import type { Watcher } from './watcher';

export const hollowSuccess: Watcher = {
  kind: 'hollow-success',
  conclude(craft, { progress }) {
    if (progress.outcome !== 'success' || craft.length === 0 || craft.some(({ alive }) => alive)) return null;
    return {
      text: `The mission succeeded with 0 of ${craft.length} alive.`,
      cause: 'What ends it, such as a timer, does not ask who is left.',
      cure: 'Add a trigger such as `{ on: destroy(lead), do: mission_failure }`.',
    };
  },
};
