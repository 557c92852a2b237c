import { blame, type Watcher } from './watcher';

const CHEATING = {
  cause: 'It sees through terrain and past every sensor. That is fair in a referee, and cheating in a pilot.',
  cure: 'Find enemies with `detected_contacts()`.',
};

export const groundTruth: Watcher = {
  kind: 'ground-truth',
  sample(_, self, world) {
    if (!self.def.flightModel || !self.motion || self.motion.onGround) return null;
    for (const name of ['get_entity', 'nearby_entities'] as const) {
      const diagnosis = blame(self, world, name, CHEATING);
      if (diagnosis) return { text: `It looked up an enemy with \`${name}\`.`, ...diagnosis };
    }
    return null;
  },
};
