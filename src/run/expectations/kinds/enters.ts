import { type Check, fail, kind, pass, whenOver } from '../expectation';
import { names } from '../who';
import { listed, moment } from '../wording';

interface Progress {
  readonly entity: number;
  readonly entered: number;
  readonly tick: number;
}

/** One of the subjects enters these modes or tasks, in this order. The memory is how far each has got. */
export const enters = kind({
  key: 'enters',
  shape: { enters: names, of: names },
  read({ enters: stages }, entry): Check<Map<number, Progress>> {
    const who = entry.who('of');
    const quoted = stages.map((stage) => `"${stage}"`);
    return {
      wording: `${who.single ? '' : 'One of '}${who.wording} enters ${listed(quoted, 'and then')}`,
      remember: () => new Map(),
      hear(progress, event, world) {
        if (event.kind !== 'switch') return;
        const { entity, tick, to } = event;
        const entered = progress.get(entity)?.entered ?? 0;
        const self = world.byId.get(entity);
        if (entered < stages.length && isStage(to, stages[entered]) && self && who.flies(self, world))
          progress.set(entity, { entity, entered: entered + 1, tick });
      },
      rule(standing, progress) {
        const [best] = [...progress.values()].sort((a, b) => b.entered - a.entered || a.tick - b.tick);
        const { entered = 0, tick = null, entity = null } = best ?? {};
        if (entered === stages.length) return pass(`It did, at ${moment(tick!)}.`, { tick, entity });
        const detail = `${quoted[entered]} was not entered${entered > 0 ? ` after ${quoted[entered - 1]}` : ''}.`;
        return whenOver(standing, fail(detail, { tick, entity, credit: entered / stages.length }));
      },
    };
  },
});

/** A switch names a mode with its submode, and an entry may give the mode alone. */
function isStage(switchedTo: string, stage: string): boolean {
  return switchedTo === stage || switchedTo.startsWith(`${stage}/`);
}
