// Who held the advantage through an engagement, in position and in energy. The first of the two is above each line.
import { type MouseEvent, type ReactNode, useId, useRef } from 'react';
import { clamp } from '../../../math';
import type { Advantage, Engagement, Shot } from '../../../run';
import { app } from '../../common/app';
import { sideToken } from '../../common/colours';
import { useEachFrame } from '../../common/hooks';
import { clock } from '../../state/wording';
import { useSize } from '../../ui/size';
import styles from './debrief.module.css';
import { entityNamed } from './names';

const MARGIN_PX = { left: 58, right: 6, bottom: 16 };
const GAP_PX = 8;
/** An edge of less than this is drawn small, since it decides nothing. */
const LEAST_ENERGY_SCALE_M = 500;

export function AdvantageChart({
  engagement,
  shots,
}: {
  engagement: Engagement;
  shots: readonly Shot[];
}): ReactNode {
  const { between, samples, from_tick: fromTick } = engagement;
  const [box, playhead, id] = [useRef<HTMLDivElement>(null), useRef<SVGPathElement>(null), useId()];
  const { width, height } = useSize(box);
  const [left, right, bottom] = [MARGIN_PX.left, width - MARGIN_PX.right, height - MARGIN_PX.bottom];
  const toTick = Math.max(engagement.to_tick, fromTick + 1);
  const x = (tick: number) => left + ((tick - fromTick) / (toTick - fromTick)) * (right - left);
  const colours = between.map((name) => `var(${sideToken(entityNamed(name)?.faction ?? 0)})`);

  useEachFrame(() => {
    const { tick } = app.playback;
    playhead.current?.setAttribute('d', tick >= fromTick && tick <= toTick ? `M${x(tick)} 0V${bottom}` : '');
  });

  function seek({ clientX, currentTarget }: MouseEvent): void {
    const share = (clientX - currentTarget.getBoundingClientRect().left - left) / (right - left);
    app.selection.showMoment(Math.round(fromTick + clamp(share, 0, 1) * (toTick - fromTick)), null);
  }

  const mostEnergyM = samples.reduce((most, { energy_m }) => Math.max(most, Math.abs(energy_m)), 0);
  const energyScaleM = Math.max(1, Math.ceil(mostEnergyM / LEAST_ENERGY_SCALE_M)) * LEAST_ENERGY_SCALE_M;
  // A position of 1 is pointing at the other 180° better than it points back.
  const positionScale = samples.some(({ position }) => Math.abs(position) > 0.5) ? 1 : 0.5;
  const lanes = [
    {
      name: 'Position',
      note: `±${180 * positionScale}°`,
      read: ({ position }: Advantage) => position / positionScale,
    },
    // There is none in space.
    ...(mostEnergyM > 0
      ? [
          {
            name: 'Energy',
            note: `±${energyScaleM / 1000} km`,
            read: ({ energy_m }: Advantage) => energy_m / energyScaleM,
          },
        ]
      : []),
  ];
  const halfPx = Math.max(0, (bottom - GAP_PX * (lanes.length - 1)) / lanes.length / 2);
  const exchanged = shots.filter(
    ({ by, target, tick }) =>
      between.includes(by) && between.includes(target!) && tick >= fromTick && tick <= toTick,
  );

  return (
    <div ref={box} className={styles.chart}>
      <svg
        width={width}
        height={height}
        role="img"
        aria-label={`The advantage of ${between[0]} over ${between[1]}, in position and in energy`}
        onClick={seek}
      >
        {width > 0 &&
          lanes.map(({ name, note, read }, place) => {
            const points = samples.map((sample) => `${x(sample.tick)} ${-halfPx * read(sample)}`);
            const area = samples.length > 0 ? `M${x(samples[0].tick)} 0L${points.join('L')}V0z` : '';
            return (
              <g key={name} transform={`translate(0 ${halfPx + place * (2 * halfPx + GAP_PX)})`}>
                <text className={styles.lane} y={-1}>
                  {name}
                </text>
                <text y={12}>{note}</text>
                <rect
                  x={left}
                  y={-halfPx}
                  width={right - left}
                  height={2 * halfPx}
                  rx={3}
                  fill="var(--hover)"
                />
                {between.map((who, which) => (
                  <g key={which}>
                    <clipPath id={`${id}${place}${which}`}>
                      <rect x={left} y={(which - 1) * halfPx} width={right - left} height={halfPx} />
                    </clipPath>
                    <path
                      d={area}
                      clipPath={`url(#${id}${place}${which})`}
                      fill={colours[which]}
                      fillOpacity={0.35}
                      stroke={colours[which]}
                    />
                    <text x={left + 5} y={which ? halfPx - 5 : 13 - halfPx} style={{ fill: colours[which] }}>
                      {who}
                    </text>
                  </g>
                ))}
                <path d={`M${left} 0H${right}`} stroke="var(--line-strong)" />
              </g>
            );
          })}
        {exchanged.map(({ by, tick, result, weapon_name: weapon, why }, place) => {
          const which = between.indexOf(by);
          return (
            <circle
              key={place}
              cx={x(tick)}
              cy={halfPx + (which ? 6 : -6)}
              r={3}
              fill={result === 'hit' ? 'var(--ink)' : 'var(--surface)'}
              stroke="var(--ink)"
            >
              <title>{`${by}, ${weapon}: ${why}`}</title>
            </circle>
          );
        })}
        <text x={left} y={height - 3}>
          {clock(fromTick, 0)}
        </text>
        {exchanged.length > 0 && (
          <text x={(left + right) / 2} y={height - 3} textAnchor="middle">
            ● hit ○ miss
          </text>
        )}
        <text x={right} y={height - 3} textAnchor="end">
          {clock(toTick, 0)}
        </text>
        <path ref={playhead} stroke="var(--accent)" />
      </svg>
    </div>
  );
}
