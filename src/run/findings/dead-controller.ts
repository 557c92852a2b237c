import { TICKS_PER_SECOND } from '../../math';
import { scriptOf } from '../../script';
import { defaultLine, type Entity, lineOf, scriptOfLine, type World } from '../../sim';
import type { Sighting, Watcher } from './watcher';

/** Of an entity that has no controller, if the mission meant it to have one. */
function unusedLine(self: Entity, { stage: { mission, catalog } }: World): Sighting | null {
  const object = mission.objects.find(({ id }) => id === self.name);
  const line = object && (object.ai?.line ?? defaultLine(self.def));
  if (!line) return null;
  const script = scriptOfLine(line);
  return {
    text: `It has no working controller: "${line}" could not be used.`,
    cause:
      'The game has no fallback for a bad `ai` line or a missing script. The object just hangs where it was put.',
    cure:
      script === null
        ? 'The warning in the log says what is wrong with the line.'
        : `Add the script, or name another. ${catalog.unknown('script', script)}`,
    source: lineOf((object.ai ?? object).source),
  };
}

export const deadController: Watcher = {
  kind: 'dead-controller',
  sample(_, self, world) {
    const fault = self.annotations.faults.find(({ fatal, count }) => fatal || count >= TICKS_PER_SECOND);
    if (fault) {
      return {
        tick: fault.firstTick,
        text: `It has no working controller: ${fault.message}`,
        cause: fault.fatal
          ? 'The game reports this once, and the mission goes on as if all were well.'
          : 'A tick that raises gets neutral controls, and this error keeps coming.',
        cure: 'Mend that line, and run again.',
        source: fault.source,
      };
    }
    if (
      scriptOf(self.controller)?.status.phase === 'idle' &&
      self.def.flightModel &&
      !self.motion?.onGround
    ) {
      return {
        text: 'Its `ai_main` returned in the air.',
        cause: 'Once `ai_main` ends, the controls are neutral for good.',
        cure: 'End it with a loop that goes on yielding controls.',
      };
    }
    return world.tick === 0 && !self.controller ? unusedLine(self, world) : null;
  },
};
