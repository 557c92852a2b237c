import kit from '../../kit/kit.module.css';
import type { Section } from '../section';
import styles from './sections.module.css';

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
