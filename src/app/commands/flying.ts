import { Gamepad2, Volume2 } from 'lucide-react';
import { toggleSound } from '../features/feedback';
import { toggleHandFlying } from '../features/manual-flight';
import type { Command } from '../ui/command';

export const flyByHand: Command = {
  name: 'Fly the selected aircraft yourself, or hand it back',
  shortcut: 'Y',
  icon: Gamepad2,
  run: toggleHandFlying,
};

export const sound: Command = { name: 'Sound', shortcut: 'M', icon: Volume2, run: toggleSound };
