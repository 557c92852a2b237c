import { distance, TICKS_PER_SECOND } from '../../../math';
import type { EntityFrame } from '../../../run';
import { type Channel, CHANNELS, DERIVED_CHANNELS } from '../../../run/recording';
import type { Section } from '../../common/feature';
import { EntityLink } from '../../common/links';
import { ORDER_BOARD } from '../../state/recording';
import { figure } from '../../state/wording';
import { BoardTable } from '../../ui/Column';
import kit from '../../ui/kit.module.css';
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

/** More than this does not fit in a reading. */
const MOST_KG = 100_000;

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
          const { label } = DESCRIPTIONS[channel];
          const inTonnes = channel === 'fuel' && entity.value(channel) >= MOST_KG;
          const unit = inTonnes ? 't' : DESCRIPTIONS[channel].unit;
          return (
            <div key={channel}>
              <dt title={label}>{name}</dt>
              <dd>
                {figure(entity.value(channel) / (inTonnes ? 1000 : 1), decimals)}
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

const TONES = { locked: kit.good, detected: undefined, coasting: kit.warn };

export const contacts: Section = {
  title: 'Contacts',
  applies: (entity) => Boolean(entity.facet('sensors')?.length),
  Body({ entity, frame }) {
    const held = entity.facet('contacts') ?? [];
    if (held.length === 0) return <p className={kit.faint}>Its sensors hold nothing.</p>;
    return (
      <ul>
        {held.map(({ id, state, position, lastSeenTick, reacted }) => (
          <li key={id} className={styles.contact}>
            <EntityLink id={id} />
            <span
              className={reacted ? TONES[state] : kit.faint}
              title={reacted ? undefined : `${state}, and the pilot has not reacted yet`}
            >
              {reacted ? state : 'not reacted'}
              {state === 'coasting' && ` ${figure((frame.tick - lastSeenTick) / TICKS_PER_SECOND)} s`}
            </span>
            <span>{figure(distance(position, entity.position) / 1000, 1)} km</span>
          </li>
        ))}
      </ul>
    );
  },
};

export const stores: Section = {
  title: 'Stores',
  applies: (entity) => Boolean(entity.facet('stores')?.stations.length),
  Body({ entity }) {
    const { stations, selected, chaff, flares } = entity.facet('stores')!;
    return (
      <>
        <ul>
          {stations.map(({ weapon, rounds }, station) => (
            <li key={station} className={styles.station} aria-current={station === selected}>
              <span>{station}</span>
              <span className={rounds ? undefined : kit.faint}>{weapon || 'empty'}</span>
              <span>{weapon && rounds}</span>
            </li>
          ))}
        </ul>
        <p className={kit.faint}>
          {chaff} chaff, {flares} flares
        </p>
      </>
    );
  },
};

/** In the order of the recording, which is clockwise from the nose. */
const QUADRANTS = ['Front', 'Right', 'Rear', 'Left'];

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export const ship: Section = {
  title: 'Ship',
  applies: (entity) => Boolean(entity.facet('ship')),
  Body({ entity }) {
    const { shields, reserve, partner, parked, dying, warp } = entity.facet('ship')!;
    const readings = [
      ...shields.map((share, at) => [QUADRANTS[at], share] as const),
      ['Hull', entity.value('hp') / entity.info.maxHp] as const,
      ...(reserve > 0 || entity.value('afterburner') > 0 ? [['Burner', reserve] as const] : []),
    ];
    return (
      <>
        <div className={styles.ship}>
          {shields.length > 0 && (
            <svg width={46} height={46} viewBox="-26 -26 52 52" role="img" aria-label="Shields" fill="none">
              {shields.map((share, at) => (
                <g key={at} transform={`rotate(${90 * at})`}>
                  <path d="M-13-16.5A21 21 0 0 1 13-16.5" stroke="var(--raised)" strokeWidth={7} />
                  <path d="M-13-16.5A21 21 0 0 1 13-16.5" stroke="var(--accent)" strokeWidth={7 * share} />
                </g>
              ))}
              <path d="M0-9 7 8 0 4-7 8Z" fill="currentColor" />
            </svg>
          )}
          <dl className={styles.readings}>
            {readings.map(([name, share]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{percent(share)}</dd>
              </div>
            ))}
          </dl>
        </div>
        {partner !== null && (
          <p>
            Docked with <EntityLink id={partner} />
          </p>
        )}
        {parked && <p>Parked in a bay</p>}
        {warp > 0 && <p>Warping out</p>}
        {dying && <p>Burning, and about to blow up</p>}
      </>
    );
  },
};

/** The orders have a section of their own. */
function boardsOf(entity: EntityFrame) {
  return entity.facet('boards')?.filter(({ title }) => title !== ORDER_BOARD) ?? [];
}

export const boards: Section = {
  title: 'Boards',
  applies: (entity) => boardsOf(entity).length > 0,
  Body: ({ entity }) =>
    boardsOf(entity).map(({ title, rows }) => (
      <div key={title} className={styles.board}>
        <h3>{title}</h3>
        <BoardTable rows={rows} />
      </div>
    )),
};
