// The settings of a run as the page words them, for their flyout and for the palette.
import { DEFAULT_SETTINGS, type Settings } from '../../sim/world/settings';
import { app } from '../common/app';
import type { Command } from '../ui/command';

export const CHOICES = {
  difficulty: { label: 'Difficulty', options: { cadet: 'Cadet', pilot: 'Pilot', ace: 'Ace', none: 'None' } },
  parkedPlayer: {
    label: 'A parked player slot',
    options: {
      'take-off': 'Take off for it',
      airborne: 'Start it airborne',
      'as-written': 'Leave as written',
    },
  },
} satisfies {
  [Name in 'difficulty' | 'parkedPlayer']: { label: string; options: Record<Settings[Name], string> };
};

export const SWITCHES = {
  terrainMasking: 'Terrain masks sensors',
  friendlyFire: 'Friendly fire',
  crashDamage: 'Crash damage',
  atc: 'Air-traffic control',
  players: 'Fill empty player slots',
} satisfies Partial<Record<keyof Settings, string>>;

/** The settings hold only what differs from the defaults. */
export function change(name: keyof Settings, value: Settings[keyof Settings] | string): void {
  const { [name]: _earlier, ...others } = app.settings.get().settings;
  void app.run.flyWith({
    settings: value === DEFAULT_SETTINGS[name] ? others : { ...others, [name]: value },
  });
}

/** One for each value that a setting could be given. */
export function settingCommands(): Command[] {
  const { strict, settings: changed } = app.settings.get();
  const settings = { ...DEFAULT_SETTINGS, ...changed };
  const turn = (label: string, on: boolean) => `${label}: turn ${on ? 'off' : 'on'}`;
  return [
    { name: turn('Strict mode', strict), run: () => app.run.flyWith({ strict: !strict }) },
    ...(['game', 'published'] as const).map((rules) => ({
      name: `Rules: ${rules}`,
      run: () => app.run.flyWith({ rules }),
    })),
    ...(Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]).map((name) => ({
      name: turn(SWITCHES[name], settings[name]),
      run: () => change(name, !settings[name]),
    })),
    ...(Object.keys(CHOICES) as (keyof typeof CHOICES)[]).flatMap((name) =>
      Object.entries(CHOICES[name].options).map(([value, text]) => ({
        name: `${CHOICES[name].label}: ${text}`,
        run: () => change(name, value),
      })),
    ),
  ];
}
