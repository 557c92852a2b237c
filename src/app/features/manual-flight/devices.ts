// Reads the keyboard and the gamepad into one picture of what the hands are doing.
import { isTyping } from '../../ui/command';

type Axis = 'pitch' | 'roll' | 'yaw' | 'throttle';
export type Action = 'gun' | 'release' | 'station' | 'countermeasures' | 'gear' | 'brakes' | 'trim';

export interface Hands {
  /** -1, 0 or 1. Positive pulls, rolls and yaws right, and opens the throttle. */
  readonly keys: Readonly<Record<Axis, number>>;
  /** -1..1, raw, in the same senses. */
  readonly sticks: Readonly<Record<Axis, number>>;
  readonly held: ReadonlySet<Action>;
}

/** Key codes, which name places and not letters, for the negative and the positive sense; and the standard pad's axis. */
const AXES: Record<Axis, { less: string[]; more: string[]; stick: number; sense: 1 | -1 }> = {
  pitch: { less: ['KeyW', 'ArrowUp'], more: ['KeyS', 'ArrowDown'], stick: 1, sense: 1 },
  roll: { less: ['KeyA', 'ArrowLeft'], more: ['KeyD', 'ArrowRight'], stick: 0, sense: 1 },
  yaw: { less: ['KeyQ'], more: ['KeyE'], stick: 2, sense: 1 },
  throttle: { less: ['KeyZ'], more: ['KeyX'], stick: 3, sense: -1 },
};

const ACTIONS: Record<Action, { key: string; button: number }> = {
  gun: { key: 'KeyJ', button: 7 },
  release: { key: 'KeyK', button: 0 },
  station: { key: 'KeyU', button: 3 },
  countermeasures: { key: 'KeyH', button: 1 },
  gear: { key: 'KeyG', button: 2 },
  brakes: { key: 'KeyB', button: 6 },
  trim: { key: 'KeyT', button: 8 },
};

const FLYING_KEYS = new Set([
  ...Object.values(AXES).flatMap(({ less, more }) => [...less, ...more]),
  ...Object.values(ACTIONS).map(({ key }) => key),
]);

/** Takes the flying keys from the rest of the page until `signal` aborts, and returns a reader. */
export function watchHands(signal: AbortSignal): () => Hands {
  const down = new Set<string>();
  /** Pressed since the last reading, so that a tap between two frames counts. */
  const tapped = new Set<string>();

  function press(event: KeyboardEvent): void {
    if (!FLYING_KEYS.has(event.code) || event.ctrlKey || event.metaKey || event.altKey || isTyping(event))
      return;
    event.preventDefault();
    event.stopPropagation();
    down.add(event.code);
    tapped.add(event.code);
  }
  addEventListener('keydown', press, { capture: true, signal });
  addEventListener('keyup', ({ code }) => down.delete(code), { capture: true, signal });
  addEventListener('blur', () => down.clear(), { signal });

  return () => {
    const pressed = new Set([...down, ...tapped]);
    tapped.clear();
    const pad = navigator.getGamepads?.().find((pad) => pad?.connected);
    const any = (codes: string[]) => Number(codes.some((code) => pressed.has(code)));
    const byAxis = (read: (axis: (typeof AXES)[Axis]) => number) =>
      Object.fromEntries(Object.entries(AXES).map(([name, axis]) => [name, read(axis)])) as Record<
        Axis,
        number
      >;
    const actions = Object.keys(ACTIONS) as Action[];
    return {
      keys: byAxis(({ less, more }) => any(more) - any(less)),
      sticks: byAxis(({ stick, sense }) => sense * (pad?.axes[stick] ?? 0)),
      held: new Set(
        actions.filter(
          (name) => pressed.has(ACTIONS[name].key) || pad?.buttons[ACTIONS[name].button]?.pressed,
        ),
      ),
    };
  };
}
