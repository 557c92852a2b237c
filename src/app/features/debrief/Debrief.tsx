import { type ReactNode, useEffect, useState } from 'react';
import type { Engagement, Loss, Shot } from '../../../run';
import { app } from '../../common/app';
import { useRecorded, useStore } from '../../common/hooks';
import { SourceLink } from '../../common/links';
import { createStore } from '../../state/store';
import { clock, nameOf } from '../../state/wording';
import { Button } from '../../ui/Button';
import kit from '../../ui/kit.module.css';
import { AdvantageChart } from './AdvantageChart';
import styles from './debrief.module.css';
import { concerning, createDebriefing } from './debriefing';
import { Name, showMoment } from './names';

const debriefing = createDebriefing(app);

const [filter, set] = createStore({ onlySelected: false });

const SHOTS_A_PAGE = 100;

function useSelectedName(): string {
  const id = useStore(app.selection, (selection) => selection.id);
  return useRecorded((recording) => nameOf(recording, id), [id]);
}

export function Tools(): ReactNode {
  const [{ onlySelected }, name] = [useStore(filter), useSelectedName()];
  return (
    name && (
      <label className={kit.check}>
        <input
          type="checkbox"
          checked={onlySelected}
          onChange={({ target }) => set({ onlySelected: target.checked })}
        />
        Only {name}
      </label>
    )
  );
}

function Losses({ losses }: { losses: readonly Loss[] }): ReactNode {
  return (
    <section aria-label="Losses">
      <h3 className={kit.heading}>Losses</h3>
      {losses.length === 0 && <p className={kit.faint}>None.</p>}
      {losses.map(({ tick, entity, end, causes }) => (
        <button key={entity} type="button" className={styles.loss} onClick={() => showMoment(tick, entity)}>
          <time>{clock(tick, 0)}</time>
          <span>
            <Name name={entity} /> {end}
          </span>
          <span className={styles.causes}>
            {causes.map((cause) => (
              <span key={cause}>{cause}</span>
            ))}
          </span>
        </button>
      ))}
    </section>
  );
}

/** "blue saw first, at 0:04", which goes to that moment. */
function First({ engagement, deed }: { engagement: Engagement; deed: 'saw' | 'shot' }): ReactNode {
  const [who, ticks] =
    deed === 'saw'
      ? [engagement.saw_first, engagement.first_seen]
      : [engagement.shot_first, engagement.first_shot];
  const tick = Math.min(...ticks.map((each) => each ?? Infinity));
  if (tick === Infinity) return <span className={kit.faint}>neither {deed}</span>;
  return (
    <button type="button" className={kit.link} onClick={() => showMoment(tick, who)}>
      {who ? `${who} ${deed} first` : `both ${deed}`}, at {clock(tick, 0)}
    </button>
  );
}

const keyOf = ({ between, from_tick }: Engagement): string => JSON.stringify([between, from_tick]);

function Engagements({
  engagements,
  shots,
}: {
  engagements: readonly Engagement[];
  shots: readonly Shot[];
}): ReactNode {
  const [key, setKey] = useState('');
  const selected = useSelectedName();
  const isOwn = ({ between }: Engagement) => between.includes(selected);
  // Until one is chosen, it is the selected entity's longest.
  const shown =
    engagements.find((each) => keyOf(each) === key) ??
    engagements
      .toSorted((a, b) => Number(isOwn(b)) - Number(isOwn(a)) || b.samples.length - a.samples.length)
      .at(0);
  return (
    <section className={styles.engagements} aria-label="Engagements">
      <div className={styles.bar}>
        <h3 className={kit.heading}>Engagements</h3>
        {shown && (
          <select
            className={kit.field}
            aria-label="Engagement"
            value={keyOf(shown)}
            onChange={({ target }) => setKey(target.value)}
          >
            {engagements.map((each) => (
              <option key={keyOf(each)} value={keyOf(each)}>
                {each.between.join(' and ')}, {clock(each.from_tick, 0)} to {clock(each.to_tick, 0)}
              </option>
            ))}
          </select>
        )}
      </div>
      {shown ? (
        <>
          <AdvantageChart engagement={shown} shots={shots} />
          <div className={styles.bar} onClick={() => setKey(keyOf(shown))}>
            <First engagement={shown} deed="saw" />
            <First engagement={shown} deed="shot" />
          </div>
        </>
      ) : (
        <p className={kit.faint}>No two aircraft have met.</p>
      )}
    </section>
  );
}

function rangeText(rangeM: number): string {
  return rangeM < 1000 ? `${Math.round(rangeM)} m` : `${(rangeM / 1000).toFixed(1)} km`;
}

const GEOMETRY_NOTE =
  'Aspect is 0° from the target’s tail. The envelope runs from the weapon’s least range to its greatest';

function geometryOf({ range_m: rangeM, aspect_deg: aspectDeg, envelope }: Shot): string {
  const parts = [
    rangeM !== null && rangeText(rangeM),
    aspectDeg !== null && `aspect ${Math.round(aspectDeg)}°`,
    envelope !== null && `envelope ${Math.round(100 * envelope)}%`,
  ];
  return parts.filter(Boolean).join(' · ');
}

function Shots({ shots }: { shots: readonly Shot[] }): ReactNode {
  const [shown, setShown] = useState(SHOTS_A_PAGE);
  return (
    <section className={styles.shots} aria-label="Shots">
      <h3 className={kit.heading}>
        Shots
        {shots.length > 0 &&
          `: ${shots.filter(({ result }) => result === 'hit').length} of ${shots.length} hit`}
      </h3>
      {shots.length === 0 && <p className={kit.faint}>None.</p>}
      <ul>
        {shots.slice(0, shown).map((shot, place) => (
          <li key={place}>
            <button type="button" className={styles.shot} onClick={() => showMoment(shot.tick, shot.by)}>
              <time>{clock(shot.tick, 0)}</time>
              <span>
                <Name name={shot.by} /> {shot.weapon_name}
                {shot.target && ` at ${shot.target}`}:{' '}
                <span className={shot.result === 'hit' ? kit.good : undefined}>{shot.why}</span>
              </span>
              <small title={GEOMETRY_NOTE}>{geometryOf(shot)}</small>
            </button>
            {shot.source && (
              <span onClickCapture={() => showMoment(shot.tick, shot.by)}>
                <SourceLink source={shot.source} />
              </span>
            )}
          </li>
        ))}
      </ul>
      {shots.length > shown && <Button onClick={() => setShown(shown + SHOTS_A_PAGE)}>Show more</Button>}
    </section>
  );
}

export function Debrief(): ReactNode {
  useEffect(() => debriefing.follow(), []);
  const { debrief } = useStore(debriefing);
  const obstacle = useStore(app.run, app.run.whyNoSimulation);
  const [{ onlySelected }, name] = [useStore(filter), useSelectedName()];
  if (!debrief) return <p className={kit.empty}>{obstacle}</p>;
  if (Object.values(debrief).every((list) => list.length === 0))
    return (
      <p className={kit.empty}>
        There has been no fight. Each loss is listed here with its causes, each engagement with who held the
        advantage, and each shot with how it ended.
      </p>
    );
  const { losses, engagements, shots } = onlySelected && name ? concerning(debrief, name) : debrief;
  return (
    <div className={styles.debrief}>
      <Losses losses={losses} />
      <Engagements engagements={engagements} shots={shots} />
      <Shots shots={shots} />
    </div>
  );
}
