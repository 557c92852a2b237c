import { Keyboard } from 'lucide-react';
import type { ReactNode } from 'react';
import { BoardTable } from '../kit/BoardTable';
import { Button } from '../kit/Button';
import { Flyout } from '../kit/Flyout';
import { playback } from '../playback/playback';
import { nameOf } from '../playback/wording';
import styles from '../shell/Notices.module.css';
import { toggleHandFlying, useHand } from './hand';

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
