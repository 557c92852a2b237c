import { Gamepad2, Volume2 } from 'lucide-react';
import { toggleSound } from '../feedback/listening';
import { toggleHandFlying } from '../stick/hand';
import type { Command } from './command';

export const flyByHand: Command = {
  name: 'Fly the selected aircraft yourself, or hand it back',
  shortcut: 'Y',
  icon: Gamepad2,
  run: toggleHandFlying,
};

export const sound: Command = { name: 'Sound', shortcut: 'M', icon: Volume2, run: toggleSound };
