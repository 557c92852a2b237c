import { type Channel, CHANNELS, DERIVED_CHANNELS } from '../../../run/recording';
import { figure } from '../../playback/wording';
import type { Section } from '../section';
import styles from './sections.module.css';

const DESCRIPTIONS = { ...CHANNELS, ...DERIVED_CHANNELS };

/** Channel, short name and decimals, two to a row. */
const READINGS: readonly (readonly [Channel, string, number])[] = [
  ['altitude', 'Alt', 0],
  ['height', 'AGL', 0],
  ['airspeed', 'Speed', 0],
  ['climb', 'Climb', 0],
  ['mach', 'Mach', 2],
  ['g', 'Load', 1],
  ['heading', 'Heading', 0],
  ['pitch', 'Pitch', 0],
  ['bank', 'Bank', 0],
  ['alpha', 'AoA', 1],
  ['fuel', 'Fuel', 0],
  ['hp', 'HP', 0],
];

/** What means nothing to a spacecraft. */
const OF_THE_AIR: readonly Channel[] = ['height', 'mach', 'alpha', 'fuel'];

export const flight: Section = {
  title: 'State',
  applies: () => true,
  Body({ entity }) {
    const { x, y, z } = entity.position;
    const applies = (channel: Channel): boolean =>
      !Number.isNaN(entity.value(channel)) && !(entity.info.ship && OF_THE_AIR.includes(channel));
    return (
      <dl className={styles.readings}>
        {READINGS.filter(([channel]) => applies(channel)).map(([channel, name, decimals]) => {
          const { label, unit } = DESCRIPTIONS[channel];
          return (
            <div key={channel}>
              <dt title={label}>{name}</dt>
              <dd>
                {figure(entity.value(channel), decimals)}
                <small>{unit === '°' ? unit : ` ${unit}`}</small>
              </dd>
            </div>
          );
        })}
        <div className={styles.position}>
          <dt title="World coordinates, as in state.pos">Pos</dt>
          <dd>{[x, y, z].map((part) => part.toFixed()).join(' ')}</dd>
        </div>
      </dl>
    );
  },
};
