import type { ComponentProps, ReactNode } from 'react';
import { app } from '../../../common/app';
import { sideToken } from '../../../common/colours';
import { useStore } from '../../../common/hooks';
import { packOfMission } from '../../../state/packs';
import type { Mark } from '../../../worker/mission-sketch';
import type { PackSurvey } from '../../../worker/protocol';
import styles from './gallery.module.css';
import { pictureName } from './picture-name';

const PICTURES = import.meta.glob<string>('./pictures/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});

type Mission = PackSurvey['missions'][number];

/** A plotting board with each object where it starts. */
function Sketch({ marks }: { marks: readonly Mark[] }): ReactNode {
  return (
    <svg viewBox="-160 -100 320 200" aria-hidden>
      <g fill="none" stroke="var(--line-strong)" strokeWidth={0.7}>
        <path d="M-160 0H160M0-100V100" />
        {[40, 80, 120, 160].map((radius) => (
          <circle key={radius} r={radius} />
        ))}
      </g>
      {marks.map(({ x, y, headingRad, faction }, place) => (
        <path
          key={place}
          d={headingRad === null ? 'M-3-3h6v6h-6z' : 'M0-9 6 7 0 3.5-6 7z'}
          transform={`translate(${75 * x} ${75 * y}) rotate(${((headingRad ?? 0) * 180) / Math.PI})`}
          fill={`var(${sideToken(faction)})`}
        />
      ))}
    </svg>
  );
}

export function MissionCard({
  mission,
  title = mission.title,
  children,
  ...button
}: { mission: Mission } & ComponentProps<'button'>): ReactNode {
  const { name, description, sketch } = mission;
  const current = useStore(app.settings, (settings) => settings.mission === name);
  const picture =
    app.packs.find(packOfMission(name))?.bundled &&
    PICTURES[`./pictures/${pictureName(name.replace(/^bundled\//, ''))}`];
  return (
    <li>
      <button type="button" className={styles.card} aria-current={current} {...button}>
        {picture ? <img src={picture} alt="" loading="lazy" /> : <Sketch marks={sketch} />}
        <strong>
          {title} {children}
        </strong>
        <span>{description}</span>
      </button>
    </li>
  );
}
