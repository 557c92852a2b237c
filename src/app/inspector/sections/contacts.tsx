import { distance, TICKS_PER_SECOND } from '../../../math';
import { EntityLink } from '../../kit/EntityLink';
import kit from '../../kit/kit.module.css';
import { figure } from '../../playback/wording';
import type { Section } from '../section';
import styles from './sections.module.css';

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
