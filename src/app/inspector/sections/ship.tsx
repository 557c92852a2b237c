import { EntityLink } from '../../kit/EntityLink';
import type { Section } from '../section';
import styles from './sections.module.css';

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
