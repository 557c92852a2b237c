import { Film, Radar } from 'lucide-react';
import { saveRun } from '../features/sharing';
import { whyNoSimulation } from '../flight/flight';
import type { Command } from '../ui/command';

export const saveReplay: Command = {
  name: 'Save a replay (.sortie)',
  icon: Film,
  obstacle: whyNoSimulation,
  run: () => saveRun('sortie'),
};

export const saveTacview: Command = {
  name: 'Save for Tacview (.acmi)',
  icon: Radar,
  obstacle: whyNoSimulation,
  run: () => saveRun('acmi'),
};
