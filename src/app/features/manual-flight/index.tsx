// Flying by hand. The stick is sent as recorded input, and the worker is held just ahead of the playhead.
import { Keyboard } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import { TICK_S } from '../../../math/units';
import type { EntityFrame } from '../../../run';
import type { Controls } from '../../../sim';
import styles from '../../common/notices.module.css';
import { sendInput, useFlight, whyNoSimulation } from '../../flight/flight';
import { playback, useTransport } from '../../state/playback';
import { isAircraft } from '../../state/recording';
import { nameOf } from '../../state/wording';
import { dismiss, notify, report } from '../../stores/notices';
import { useSelection } from '../../stores/selection';
import { Button } from '../../ui/Button';
import { BoardTable } from '../../ui/Column';
import { Flyout } from '../../ui/Menu';
import { callWorker } from '../../worker/client';
import { Cockpit } from './cockpit';
import { watchHands } from './devices';

/** The worker stays two frames' worth of ticks ahead, and at least this many, to cover the round trip. */
const LEAST_LEAD_TICKS = 3;

export const useHand = create<{ readonly entity: number | null; readonly trimAid: boolean }>(() => ({
  entity: null,
  trimAid: true,
}));

let letGo = () => {};

function flyTo(horizon: number): void {
  callWorker((api) => api.run.flyTo(horizon)).catch((error) => report('run', error));
}

function takeOver(aircraft: EntityFrame): void {
  const entity = aircraft.info.id;
  const listening = new AbortController();
  const readHands = watchHands(listening.signal);
  const cockpit = new Cockpit(aircraft);
  /** The first tick that the worker has not been allowed to fly. Null after a jump. */
  let horizon: number | null = null;
  let sent: Partial<Controls> | null = null;

  function steer(after: number, upTo: number): void {
    const now = playback.recording?.frameAt(upTo)?.entity(entity);
    if (!now) return letGo();
    // After a jump, flying on from the playhead replaces whatever was flown from there.
    const tick = horizon ?? upTo + 1;
    const next = upTo + 1 + Math.max(LEAST_LEAD_TICKS, 2 * (upTo - after));
    if (next <= tick) return;
    const controls = cockpit.controls(readHands(), now, (next - tick) * TICK_S);
    // Sent before the new horizon, so that the worker has the stick when it flies that tick.
    if (horizon === null) flyTo(tick);
    if (horizon === null || !shallow(controls, sent))
      void sendInput({ kind: 'stick', entity, controls }, tick);
    flyTo(next);
    [horizon, sent] = [next, controls];
    if (cockpit.trimAid !== useHand.getState().trimAid) useHand.setState({ trimAid: cockpit.trimAid });
  }

  const stops = [
    playback.onPass(steer),
    playback.onJump(() => {
      horizon = null;
      flyTo(Math.floor(playback.tick) + 1 + LEAST_LEAD_TICKS);
    }),
    useFlight.subscribe(({ flown, starting }) => (starting || !flown) && letGo()),
  ];
  letGo = () => {
    letGo = () => {};
    listening.abort();
    for (const stop of stops) stop();
    flyTo(Infinity);
    useHand.setState({ entity: null });
  };

  useHand.setState({ entity, trimAid: cockpit.trimAid });
  useTransport.setState(({ speed }) => ({ speed: Math.min(speed, 1), loop: null }));
  const tick = Math.floor(playback.tick);
  steer(tick, tick);
  playback.play();
}

export function toggleHandFlying(): void {
  const { entity } = useHand.getState();
  if (entity !== null) {
    // At the end of what has been flown, so that looking back first loses none of it.
    void sendInput({ kind: 'stick', entity, controls: null }, Infinity);
    return letGo();
  }
  const aircraft = playback.frame?.entity(useSelection.getState().id ?? -1);
  const obstacle = whyNoSimulation();
  if (obstacle) return notify({ topic: 'hand', tone: 'warn', text: obstacle });
  if (!aircraft || !isAircraft(aircraft.info))
    return notify({ topic: 'hand', tone: 'warn', text: 'Select a living aircraft to fly it.' });
  dismiss('hand');
  takeOver(aircraft);
}

const CONTROLS = [
  ['Control', 'Keys', 'Gamepad'],
  ['Pitch and roll', 'W S A D, or the arrows', 'Left stick'],
  ['Rudder', 'Q E', 'Right stick, across'],
  ['Throttle, and on into afterburner', 'Z X', 'Right stick, along'],
  ['Gun', 'J', 'Right trigger'],
  ['Release a store', 'K', 'A'],
  ['Next station', 'U', 'Y'],
  ['Chaff and flares', 'H', 'B'],
  ['Gear', 'G', 'X'],
  ['Air and wheel brakes', 'B', 'Left trigger'],
  ['Trim aid', 'T', 'Back'],
];

export function HandCard(): ReactNode {
  const { entity, trimAid } = useHand();
  if (entity === null) return null;
  return (
    <div className={styles.notice} role="status">
      <p>
        You have <strong>{nameOf(playback.recording, entity)}</strong>
        {!trimAid && ', with no trim aid'}
      </p>
      <Flyout label="Flying controls" align="center" trigger={<Button icon={Keyboard}>Controls</Button>}>
        <BoardTable rows={CONTROLS} />
      </Flyout>
      <Button onClick={toggleHandFlying}>Hand back</Button>
    </div>
  );
}
