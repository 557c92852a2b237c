import { type ReactNode, useCallback, useId, useRef } from 'react';
import type { Channel, EntityFrame, EntityInfo } from '../../../run';
import { app } from '../../common/app';
import { useEachFrame, useSampled } from '../../common/hooks';
import { SideMark } from '../../common/links';
import { clock, fate, figure } from '../../state/wording';
import styles from './cards.module.css';

type Reading = readonly [Channel, label: string, unit: string, decimals: number];

const IN_AIR: readonly Reading[] = [
  ['airspeed', 'Speed', ' m/s', 0],
  ['g', 'Load', ' g', 1],
  ['bank', 'Bank', '°', 0],
  ['altitude', 'Altitude', ' m', 0],
  ['alpha', 'AoA', '°', 1],
  ['sideslip', 'Slip', '°', 1],
];

/** In a vacuum, angle of attack and sideslip mean nothing. */
const IN_SPACE: readonly Reading[] = [
  ['speed', 'Speed', ' m/s', 0],
  ['g', 'Load', ' g', 1],
  ['bank', 'Bank', '°', 0],
  ['hp', 'Hull', ' HP', 0],
  ['heading', 'Heading', '°', 0],
  ['pitch', 'Pitch', '°', 0],
];

function readingsOf({ ship }: EntityInfo): readonly Reading[] {
  return ship ? IN_SPACE : IN_AIR;
}

const FLAGS: Partial<Record<Channel, string>> = {
  stalled: 'Stall',
  afterburner: 'Afterburner',
  gear: 'Gear',
  speedbrake: 'Speedbrake',
  trigger: 'Trigger',
  release: 'Release',
};

/** How each moving part of the two gauges is placed. The stick is seen from above: pulling brings it down. */
const NEEDLES: Readonly<Record<string, (value: (channel: Channel) => number) => string>> = {
  horizon: (value) => `rotate(${-value('bank')}) translate(0 ${value('pitch') * 0.42})`,
  stick: (value) => `translate(${value('aileron') * 17} ${value('elevator') * 17})`,
  rudder: (value) => `translate(${value('rudder') * 18} 0)`,
  throttle: (value) => `scale(1 ${value('throttle')})`,
};

/** Finds the card's moving parts once, and gives the function that sets them. */
function wire(card: HTMLElement): (entity: EntityFrame) => void {
  const figures = [...card.querySelectorAll('dd > span')].map((span) => span.firstChild as Text);
  const flags = Object.keys(FLAGS).map((channel) => ({
    channel: channel as Channel,
    element: card.querySelector<HTMLElement>(`[data-flag=${channel}]`)!,
  }));
  const needles = Object.entries(NEEDLES).map(([name, place]) => ({
    place,
    element: card.querySelector(`[data-needle=${name}]`)!,
  }));
  return ({ info, value }) => {
    readingsOf(info).forEach(([channel, , , decimals], place) => {
      // An imported recording may have no airspeed.
      const text = figure(
        channel === 'airspeed' ? value('airspeed') || value('speed') : value(channel),
        decimals,
      );
      if (figures[place].data !== text) figures[place].data = text;
    });
    for (const { channel, element } of flags) element.toggleAttribute('hidden', !(value(channel) > 0.05));
    // Finer steps would not show, and a needle that is left alone costs nothing.
    const rounded = (channel: Channel) => Math.round(100 * value(channel) || 0) / 100;
    for (const { place, element } of needles) {
      const transform = place(rounded);
      if (element.getAttribute('transform') !== transform) element.setAttribute('transform', transform);
    }
  };
}

function Horizon(): ReactNode {
  const clip = useId();
  return (
    <svg width={50} height={50} viewBox="-25 -25 50 50" role="img" aria-label="Attitude">
      <clipPath id={clip}>
        <circle r={24} />
      </clipPath>
      <g clipPath={`url(#${clip})`}>
        <g data-needle="horizon">
          <path d="M-70 0V-70H70V0Z" fill="#4482c4" />
          <path d="M-70 0V70H70V0Z" fill="#7a5c3c" />
          <path d="M-70 0H70M-5-12.6H5M-8-25.2H8M-5 12.6H5M-8 25.2H8" stroke="#fff" strokeOpacity={0.75} />
        </g>
      </g>
      <path d="M-16 0H-6L0 4 6 0H16" fill="none" stroke="#ffd257" strokeWidth={2} strokeLinejoin="round" />
    </svg>
  );
}

function Controls(): ReactNode {
  return (
    <svg
      width={54}
      height={50}
      viewBox="-21 -21 54 50"
      role="img"
      aria-label="Stick, rudder and throttle"
      fill="var(--accent)"
    >
      <title>Stick, with the rudder below and the throttle beside it</title>
      <path d="M-21-21H21V21H-21ZM-21 24H21V29H-21ZM26-21H33V29H26Z" fill="currentColor" fillOpacity={0.1} />
      <path d="M-21 0H21M0-21V21" stroke="currentColor" strokeOpacity={0.2} />
      <circle data-needle="stick" r={3.5} />
      <rect data-needle="rudder" x={-3} y={24} width={6} height={5} />
      <g transform="translate(26 29)">
        <rect data-needle="throttle" y={-50} width={7} height={50} />
      </g>
    </svg>
  );
}

/** Says why there is nothing to follow, so that a camera that waits does not look stuck. */
function Absence({ id }: { id: number }): ReactNode {
  const text = useSampled(
    (frame) => {
      const { recording } = app.playback;
      const info = recording?.entities.get(id);
      if (!recording || !frame || !info) return null;
      const { name, death, spawnTick } = info;
      return death && frame.tick >= death.tick
        ? `${name} ${fate(recording, death)} at ${clock(death.tick, 0)}`
        : `${name} appears at ${clock(spawnTick, 0)}`;
    },
    [id],
  );
  return (
    text && (
      <p className={`${styles.card} ${styles.flight} ${styles.absent}`}>
        <SideMark faction={app.playback.recording?.entities.get(id)?.faction ?? 0} />
        {text}
      </p>
    )
  );
}

/** The HUD. Its numbers are written straight into the page on each frame. */
export function FlightCard({ focusId }: { focusId: number | null }): ReactNode {
  const write = useRef<ReturnType<typeof wire>>(null);
  const mount = useCallback((card: HTMLElement | null) => void (write.current = card && wire(card)), []);
  const info = useSampled((frame) => frame?.entity(focusId ?? NaN)?.info, [focusId]);
  useEachFrame((frame) => {
    const entity = frame?.entity(focusId ?? NaN);
    if (entity) write.current?.(entity);
  });
  if (!info) return focusId !== null && <Absence id={focusId} />;
  if (info.category === 'structure') return null;
  return (
    <section ref={mount} className={`${styles.card} ${styles.flight}`} aria-label="HUD">
      <Horizon />
      <dl className={styles.readings}>
        {readingsOf(info).map(([, label, unit], place) => (
          <div key={place}>
            <dt>{label}</dt>
            <dd>
              <span>–</span>
              <small>{unit}</small>
            </dd>
          </div>
        ))}
      </dl>
      <Controls />
      <p className={styles.flags}>
        {Object.entries(FLAGS).map(([channel, label]) => (
          <span key={channel} data-flag={channel}>
            {label}
          </span>
        ))}
      </p>
    </section>
  );
}
