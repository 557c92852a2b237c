// Plays scripts' rumble requests on the user's gamepads, as the playhead passes them.
import type { WorldEvent } from '../../../sim';
import { app } from '../../common/app';
import { countUpTo, eventsOf } from '../../state/recording';

/** The DOM's types promise an actuator that many pads lack, and leave out the list of its effects. */
type Actuator = GamepadHapticActuator & { readonly effects?: readonly string[] };

interface Motors {
  readonly first: number;
  readonly second: number;
  readonly untilMs: number;
}

/** A pad may refuse at any time, as it does in a hidden tab. The indicator shows the request all the same. */
function onEachPad(drive: (actuator: Actuator) => Promise<unknown> | undefined): void {
  for (const pad of navigator.getGamepads?.() ?? []) {
    if (pad?.vibrationActuator)
      Promise.resolve(pad.vibrationActuator)
        .then(drive)
        .catch(() => {});
  }
}

export function startRumble(): void {
  /** A pad plays one effect at a time, but the two pairs of motors run independently, so each effect holds both. */
  const running = new Map<'main' | 'triggers', Motors>();

  let handover: ReturnType<typeof setTimeout> | undefined;

  function play(nowMs: number): void {
    clearTimeout(handover);
    for (const [name, { untilMs }] of running) if (untilMs <= nowMs) running.delete(name);
    const [main, triggers] = [running.get('main'), running.get('triggers')];
    const firstEndMs = Math.min(main?.untilMs ?? Infinity, triggers?.untilMs ?? Infinity);
    const magnitudes = { strongMagnitude: main?.first ?? 0, weakMagnitude: main?.second ?? 0 };

    onEachPad((actuator) => {
      if (triggers && actuator.effects?.includes('trigger-rumble')) {
        const sides = { leftTrigger: triggers.first, rightTrigger: triggers.second };
        return actuator.playEffect('trigger-rumble', {
          ...magnitudes,
          ...sides,
          duration: firstEndMs - nowMs,
        });
      }
      return main
        ? actuator.playEffect('dual-rumble', { ...magnitudes, duration: main.untilMs - nowMs })
        : actuator.reset();
    });
    if (main && triggers) handover = setTimeout(() => play(firstEndMs), firstEndMs - nowMs);
  }

  function pass(requests: readonly WorldEvent<'rumble'>[]): void {
    if (requests.length === 0) return;
    const nowMs = Math.round(performance.now());
    for (const { motors, first, second, durationMs } of requests) {
      if (motors === 'stop') running.clear();
      else running.set(motors, { first, second, untilMs: nowMs + durationMs });
    }
    play(nowMs);
  }

  app.playback.onPass((after, upTo) => {
    const requests = eventsOf(app.playback.recording, 'rumble');
    pass(requests.slice(countUpTo(requests, after), countUpTo(requests, upTo)));
  });
  app.playback.onJump(() => {
    if (running.size === 0) return;
    running.clear();
    play(0);
  });
}
