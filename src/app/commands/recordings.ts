import { Film, Radar } from 'lucide-react';
import { whyGrounded } from '../flight/flight';
import { saveRun } from '../replays/save';
import type { Command } from './command';

export const saveReplay: Command = {
  name: 'Save a replay (.sortie)',
  icon: Film,
  obstacle: whyGrounded,
  run: () => saveRun('sortie'),
};

export const saveTacview: Command = {
  name: 'Save for Tacview (.acmi)',
  icon: Radar,
  obstacle: whyGrounded,
  run: () => saveRun('acmi'),
};
