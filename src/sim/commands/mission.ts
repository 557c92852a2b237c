import { WEATHER_PRESETS } from '../../pack';
import { endMission } from '../mission/progress';
import { setWeather } from '../mission/weather';
import { command, numberIn, oneOf } from './command';

export const weatherCommand = command({
  name: 'set_weather',
  summary: 'Changes the weather at once.',
  parameters: { preset: oneOf(WEATHER_PRESETS) },
  effect(world, { preset }) {
    setWeather(world.weather, preset, world.tick);
    return `The weather is now ${preset}.`;
  },
});

export const timeCommand = command({
  name: 'set_time',
  summary: 'Sets the time of day, in hours from 0 to 24.',
  parameters: { hour: numberIn(0, 24) },
  effect({ weather }, { hour }) {
    weather.hour = hour % 24;
    const minutes = Math.round(weather.hour * 60) % (24 * 60);
    const clock = [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0'));
    return `The time is now ${clock.join(':')}.`;
  },
});

export const outcomeCommands = (['success', 'failure'] as const).map((outcome) =>
  command({
    name: `mission_${outcome}`,
    summary: `Ends the mission in ${outcome}.`,
    parameters: {},
    effect(world) {
      endMission(world, outcome);
      return '';
    },
  }),
);
