import { Plus, X } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { Fight } from '../../../run';
import { standingsOf } from '../../../run/arena/standings';
import { useStore } from '../../common/hooks';
import { clock, counted } from '../../state/wording';
import { Button } from '../../ui/Button';
import kit from '../../ui/kit.module.css';
import styles from './arena.module.css';
import { Count, MissionChoice, PilotChoice, Rate, Starter } from './fields';
import { arena, startTournament, watchFight } from './tournament';

const MOST_CONTESTANTS = 12;
const FIGHTS_A_PAGE = 100;

function Entries(): ReactNode {
  const { mission, lines, runs, running, flown, fights } = useStore(arena);
  const set = arena.choose;
  return (
    <div className={styles.form}>
      <fieldset disabled={running !== null}>
        <div className={styles.row}>
          <span className={styles.caption}>Mission</span>
          <MissionChoice label="Arena's mission" value={mission} onChange={(mission) => set({ mission })} />
          <Count
            label="Fights"
            title="For each pair. Each seed is flown from both sides"
            min={1}
            value={runs}
            onCommit={(runs) => set({ runs })}
          />
        </div>
        {lines.map((line, place) => (
          <div key={place} className={styles.row}>
            <span className={styles.caption}>{place === 0 ? 'Pilot' : 'Against'}</span>
            <PilotChoice
              label={`Contestant ${place + 1}`}
              value={line}
              onChange={(chosen) => set({ lines: lines.with(place, chosen) })}
            />
            {place === 0 ? (
              <Button
                icon={Plus}
                label="Add a contestant, for a round robin"
                disabled={lines.length >= MOST_CONTESTANTS}
                onClick={() => set({ lines: [...lines, 'lua ace'] })}
              />
            ) : (
              <Button
                icon={X}
                label={`Remove contestant ${place + 1}`}
                disabled={lines.length <= 2}
                onClick={() => set({ lines: lines.toSpliced(place, 1) })}
              />
            )}
          </div>
        ))}
      </fieldset>
      <Starter
        verb="Fight"
        running={running}
        done={fights.length}
        total={flown?.total ?? 0}
        onStart={startTournament}
      />
    </div>
  );
}

function Standings({
  names,
  fights,
  subject,
}: {
  names: readonly string[];
  fights: readonly Fight[];
  subject: string;
}): ReactNode {
  const standings = useMemo(
    () => standingsOf(names, fights).sort((a, b) => b.rating - a.rating),
    [names, fights],
  );
  return (
    <section className={styles.results} aria-label="Standings" tabIndex={0}>
      <p className={styles.legend}>{subject}</p>
      <table className={`${kit.table} ${styles.table}`}>
        <thead>
          <tr>
            {['Pilot', 'Rating', 'Won', 'Drawn', 'Lost', 'Win rate, with its 95% interval', 'Lost to'].map(
              (heading) => (
                <th key={heading}>{heading}</th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {standings.map(({ name, rating, wins, draws, losses, winRate, causes }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {[rating, wins, draws, losses].map((figure, column) => (
                <td key={column}>{figure}</td>
              ))}
              <td>
                <Rate estimate={winRate} />
              </td>
              <td>
                {Object.entries(causes)
                  .sort(([, a], [, b]) => b - a)
                  .map(([cause, count]) => `${cause} ${count}`)
                  .join(', ')}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {standings.map(
        ({ name, error }) =>
          error && (
            <p key={name} className={kit.bad}>
              {name} forfeited: {error}
            </p>
          ),
      )}
    </section>
  );
}

function resultOf({ between, winner, end, deaths }: Fight, names: readonly string[]): string {
  if (winner === null) return `${names[between[0]]} drew with ${names[between[1]]}`;
  return `${names[between[winner]]} beat ${names[between[1 - winner]]}: ${end === 'error' ? 'error' : deaths[1 - winner].at(-1)}`;
}

function Fights({ names, fights }: { names: readonly string[]; fights: readonly Fight[] }): ReactNode {
  const [shown, setShown] = useState(FIGHTS_A_PAGE);
  return (
    <div className={styles.fights}>
      <p className={styles.legend}>Click a fight to watch it</p>
      <ul aria-label="Fights flown">
        {fights
          .toSorted((a, b) => a.number - b.number)
          .slice(0, shown)
          .map((fight) => (
            <li key={fight.number}>
              <button type="button" title="Watch this fight" onClick={() => watchFight(fight)}>
                <span className={kit.faint}>seed {fight.seed}</span>
                <span>{resultOf(fight, names)}</span>
                <span className={kit.faint}>{clock(fight.ticks, 0)}</span>
              </button>
            </li>
          ))}
        {fights.length > shown && (
          <li>
            <Button onClick={() => setShown(shown + FIGHTS_A_PAGE)}>Show more</Button>
          </li>
        )}
      </ul>
    </div>
  );
}

export function Arena(): ReactNode {
  const { flown, fights } = useStore(arena);
  const { spec, runs } = flown?.tournament ?? {};
  const subject = `On ${spec?.mission}, ${counted(runs ?? 0, 'fight')} for each pair`;
  const names = useMemo(() => flown?.tournament.contestants.map(({ name }) => name), [flown]);
  return (
    <div className={styles.panel}>
      <Entries />
      {names ? (
        <>
          <Standings names={names} fights={fights} subject={subject} />
          <Fights names={names} fights={fights} />
        </>
      ) : (
        <p className={kit.empty}>
          Fly pilots against each other over many seeds, on every core, with your edits in place. Then watch
          any fight.
        </p>
      )}
    </div>
  );
}
