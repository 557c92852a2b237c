// Flying by hand. The stick is sent as recorded input, and the worker is held just ahead of the playhead.
import { Gamepad2, Keyboard } from 'lucide-react';
import type { ReactNode } from 'react';
import { shallow } from 'zustand/shallow';
import { TICK_S } from '../../../math/units';
import type { EntityFrame } from '../../../run';
import type { Controls } from '../../../sim';
import { app } from '../../common/app';
import type { Feature, SectionProps } from '../../common/feature';
import { useStore } from '../../common/hooks';
import styles from '../../common/notices.module.css';
import { isAircraft } from '../../state/recording';
import { createStore } from '../../state/store';
import { nameOf } from '../../state/wording';
import { Button, CommandButton } from '../../ui/Button';
import { BoardTable } from '../../ui/Column';
import { Flyout } from '../../ui/Menu';
import type { Command } from '../../ui/command';
import { useOnPhone } from '../../ui/size';
import { Cockpit } from './cockpit';
import { watchHands } from './devices';

/** The worker stays two frames' worth of ticks ahead, and at least this many, to cover the round trip. */
const LEAST_LEAD_TICKS = 3;

const [trim, set] = createStore({ trimAid: true });

function flyTo(horizon: number): void {
  app.run.ask((api) => api.run.flyTo(horizon)).catch((error) => app.notices.report('run', error));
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
    const now = app.playback.recording?.frameAt(upTo)?.entity(entity);
    if (!now) return app.run.setManual(null);
    // After a jump, flying on from the playhead replaces whatever was flown from there.
    const tick = horizon ?? upTo + 1;
    const next = upTo + 1 + Math.max(LEAST_LEAD_TICKS, 2 * (upTo - after));
    if (next <= tick) return;
    const controls = cockpit.controls(readHands(), now, (next - tick) * TICK_S);
    // Sent before the new horizon, so that the worker has the stick when it flies that tick.
    if (horizon === null) flyTo(tick);
    if (horizon === null || !shallow(controls, sent))
      void app.runChanges.send({ kind: 'stick', entity, controls }, tick);
    flyTo(next);
    [horizon, sent] = [next, controls];
    if (cockpit.trimAid !== trim.get().trimAid) set({ trimAid: cockpit.trimAid });
  }

  app.run.setManual(entity);
  const stops = [
    app.playback.onPass(steer),
    app.playback.onJump(() => {
      horizon = null;
      flyTo(Math.floor(app.playback.tick) + 1 + LEAST_LEAD_TICKS);
    }),
    app.run.subscribe(({ manual, starting }) => {
      if (manual === entity && !starting) return;
      listening.abort();
      for (const stop of stops) stop();
      if (app.run.get().flown) flyTo(Infinity);
      app.run.setManual(null);
    }),
  ];
  set({ trimAid: cockpit.trimAid });
  app.playback.setSpeed(Math.min(app.playback.transport.get().speed, 1));
  app.playback.stopLooping();
  const tick = Math.floor(app.playback.tick);
  steer(tick, tick);
  app.playback.play();
}

function toggleHandFlying(): void {
  const entity = app.run.get().manual;
  if (entity !== null) {
    // At the end of what has been flown, so that looking back first loses none of it.
    void app.runChanges.send({ kind: 'stick', entity, controls: null }, Infinity);
    return app.run.setManual(null);
  }
  const aircraft = app.playback.frame?.entity(app.selection.get().id ?? -1);
  const obstacle = app.run.whyNoSimulation();
  if (obstacle) return app.notices.notify({ topic: 'hand', tone: 'warn', text: obstacle });
  if (!aircraft || !isAircraft(aircraft.info))
    return app.notices.notify({ topic: 'hand', tone: 'warn', text: 'Select a living aircraft to fly it.' });
  app.notices.dismiss('hand');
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
  ['Wingmen: attack, defend', 'R, then 1 or 2', 'D-pad up, left'],
  ['Escort me, go there', 'R, then 3 or 4', 'D-pad down, right'],
  ['Rearm, carry on', 'R, then 5 or 6', 'Left, right bumper'],
];

function HandCard(): ReactNode {
  const entity = useStore(app.run, ({ manual }) => manual);
  const { trimAid } = useStore(trim);
  if (entity === null) return null;
  return (
    <div className={styles.notice} role="status">
      <p>
        You have <strong>{nameOf(app.playback.recording, entity)}</strong>
        {!trimAid && ', with no trim aid'}
      </p>
      <Flyout label="Flying controls" align="center" trigger={<Button icon={Keyboard}>Controls</Button>}>
        <BoardTable rows={CONTROLS} />
      </Flyout>
      <Button onClick={toggleHandFlying}>Hand back</Button>
    </div>
  );
}

const flyByHand: Command = {
  name: 'Fly the selected aircraft yourself, or hand it back',
  shortcut: 'Y',
  icon: Gamepad2,
  run: toggleHandFlying,
};

function FlyButton({ entity: { info } }: Pick<SectionProps, 'entity'>): ReactNode {
  const inHand = useStore(app.run, ({ manual }) => manual === info.id);
  const nothingToFlyWith =
    useOnPhone() &&
    !inHand &&
    !matchMedia('(any-pointer: fine)').matches &&
    !navigator.getGamepads?.().some(Boolean);
  return isAircraft(info) && !nothingToFlyWith && <CommandButton command={flyByHand} pressed={inHand} />;
}

export const manualFlightFeature: Feature = {
  commands: { Running: [flyByHand] },
  EntityTools: FlyButton,
  Card: HandCard,
};
