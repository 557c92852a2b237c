import { Plus, X } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { Fight, ShotTotal, Standing, StartMode } from '../../../run';
import { LADDER, rungsOf } from '../../../run/arena/ladder';
import { standingsOf } from '../../../run/arena/standings';
import { bandText, mergeShots, missesText } from '../../../run/debrief/totals';
import { app } from '../../common/app';
import { useStore } from '../../common/hooks';
import { counted } from '../../state/wording';
import { Button } from '../../ui/Button';
import kit from '../../ui/kit.module.css';
import { Fights } from './Fights';
import styles from './arena.module.css';
import { Choice, Count, Form, Headings, MissionChoice, PilotChoice, Rate, Row, Summary } from './fields';
import { arena } from './state';
import type { FlownTournament } from './tournament';

const MOST_CONTESTANTS = 12;

/** In place of the second contestant's line. */
const THE_LADDER = 'ladder';

function Entries(): ReactNode {
  const { mission, lines, runs, starts } = useStore(arena);
  const pageStart = useStore(app.settings, (page) => (page.mission === mission ? page.start : 0));
  const isGame = useStore(app.packs, () => Boolean(app.packs.findMission(mission)?.gameLine));
  const set = arena.choose;
  const enter = (place: number, line: string) =>
    set({ lines: line === THE_LADDER ? [lines[0]] : lines.toSpliced(place, 1, line) });
  return (
    <Form verb="Fight" job={arena.job} onStart={arena.start}>
      <Row caption="Mission">
        <MissionChoice fights label="Arena's mission" value={mission} onChange={arena.chooseMission} />
      </Row>
      <Row caption="Starts">
        <Choice label="Starts" value={starts} onChange={(mode) => set({ starts: mode as StartMode })}>
          <option value="varied">varied</option>
          <option value="fixed">{pageStart === 0 ? 'as written' : `start ${pageStart} alone`}</option>
        </Choice>
        <Count
          label="Fights"
          title="For each pair. Each start is flown from both sides"
          min={1}
          value={runs}
          onCommit={(runs) => set({ runs })}
        />
      </Row>
      {(lines.length > 1 ? lines : [...lines, THE_LADDER]).map((line, place) => (
        <Row key={place} caption={['Pilot', 'Against'][place] ?? 'and'}>
          <PilotChoice
            label={`Contestant ${place + 1}`}
            value={line}
            onChange={(chosen) => enter(place, chosen)}
          >
            {place === 1 && lines.length <= 2 && !isGame && <option value={THE_LADDER}>the ladder</option>}
          </PilotChoice>
          {place === 0 ? (
            <Button
              icon={Plus}
              label="Add a contestant, for a round robin"
              disabled={lines.length >= MOST_CONTESTANTS}
              onClick={() => set({ lines: [...lines, lines[0]] })}
            />
          ) : (
            <Button
              icon={X}
              label={`Remove contestant ${place + 1}`}
              disabled={lines.length <= (isGame ? 2 : 1)}
              onClick={() => set({ lines: lines.toSpliced(place, 1) })}
            />
          )}
        </Row>
      ))}
    </Form>
  );
}

const TABLE = `${kit.table} ${styles.table}`;

function byRating(standings: readonly Standing[]): Standing[] {
  return standings.toSorted((a, b) => b.rating - a.rating);
}

/** Between two, a rating says no more than the score. */
function Standings({ standings }: { standings: readonly Standing[] }): ReactNode {
  const rated = standings.length > 2;
  return (
    <table className={TABLE} aria-label="Standings">
      <Headings
        names={['Pilot', rated && 'Rating', 'Won', 'Drawn', 'Lost', 'Win rate, with its 95% interval']}
      />
      <tbody>
        {(rated ? byRating(standings) : standings).map(({ name, rating, wins, draws, losses, winRate }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {[...(rated ? [rating] : []), wins, draws, losses].map((figure, column) => (
              <td key={column}>{figure}</td>
            ))}
            <td>
              <Rate estimate={winRate} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Pairs({ standings }: { standings: readonly Standing[] }): ReactNode {
  const ranked = byRating(standings);
  function record(own: Standing, other: Standing): ReactNode {
    if (own === other) return <td key={other.name} />;
    const [a, b] = [standings.indexOf(own), standings.indexOf(other)];
    const [won, lost] = [own.beat[b], other.beat[a]];
    return (
      <td key={other.name} className={won > lost ? kit.good : won < lost ? kit.bad : undefined}>
        {won}–{own.drew[b]}–{lost}
      </td>
    );
  }
  return (
    <table className={TABLE} aria-label="Pairs">
      <Headings names={['Won–drawn–lost against', ...ranked.map(({ name }) => name)]} />
      <tbody>
        {ranked.map((own) => (
          <tr key={own.name}>
            <th scope="row">{own.name}</th>
            {ranked.map((other) => record(own, other))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Rungs({ fights }: { fights: readonly Fight[] }): ReactNode {
  const results = rungsOf(fights);
  return (
    <table className={TABLE} aria-label="Ladder">
      <Headings names={['Rung', 'Won–drawn–lost', 'How it fights']} />
      <tbody>
        {LADDER.map(({ name, style }, rung) => {
          const result = results.at(rung);
          return (
            <tr key={name}>
              <th scope="row">
                <span className={result ? undefined : kit.faint}>
                  {rung + 1}. {name}
                </span>
              </th>
              <td className={result?.beaten ? kit.good : kit.bad}>
                {result && `${result.wins}–${result.draws}–${result.losses}`}
              </td>
              <td className={`${kit.faint} ${styles.wraps}`}>It {style}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

const WAYS_SHOWN = 3;

const hitsText = ({ results, shots }: ShotTotal): string => `${results.hit ?? 0} of ${shots}`;

/** The debriefs of each contestant's fights, summed. */
function Debriefs({ standings }: { standings: readonly Standing[] }): ReactNode {
  const told = standings.filter(({ debrief }) => debrief.losses.length + debrief.shots.length > 0);
  if (told.length === 0) return null;
  return (
    <table className={`${TABLE} ${styles.debriefs}`} aria-label="Debriefs">
      <Headings names={['Pilot', 'Aircraft lost', 'Hits, by weapon and range']} />
      <tbody>
        {told.map(({ name, debrief: { losses, shots } }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td className={styles.wraps}>
              {losses.slice(0, WAYS_SHOWN).map(({ way, count }) => (
                <p key={way}>
                  <b>{count}</b> {way}
                </p>
              ))}
            </td>
            <td>
              {mergeShots(shots, ({ weapon }) => weapon).map((total) => (
                <details key={total.weapon}>
                  <summary>
                    {total.weapon_name} <b>{hitsText(total)}</b>
                  </summary>
                  {shots
                    .filter(({ weapon }) => weapon === total.weapon)
                    .map((band) => (
                      <p key={band.from_m} title={missesText(band)}>
                        {bandText(band)} <b>{hitsText(band)}</b>
                      </p>
                    ))}
                </details>
              ))}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Results({ flown: { tournament, names } }: { flown: FlownTournament }): ReactNode {
  const { fights, summary } = useStore(arena);
  const standings = useMemo(() => standingsOf(names, fights), [names, fights]);
  const { spec, runs, ladder } = tournament;
  return (
    <section className={styles.results} aria-label="Result" tabIndex={0}>
      {summary.length > 0 && <Summary lines={summary} />}
      {ladder ? <Rungs fights={fights} /> : <Standings standings={standings} />}
      {!ladder && names.length > 2 && <Pairs standings={standings} />}
      {standings.map(
        ({ name, error }) =>
          error && (
            <p key={name} className={kit.bad}>
              {name} forfeited: {error}
            </p>
          ),
      )}
      <Debriefs standings={ladder ? standings.slice(0, 1) : standings} />
      <p className={styles.legend}>
        On {spec.mission}, {counted(runs, 'fight')} for each {ladder ? 'rung' : 'pair'}
      </p>
    </section>
  );
}

export function Arena(): ReactNode {
  const flown = useStore(arena, (state) => state.flown);
  return (
    <div className={styles.panel}>
      <Entries />
      {flown ? (
        <>
          <Results flown={flown} />
          <Fights flown={flown} />
        </>
      ) : (
        <p className={kit.empty}>
          Fly pilots against each other from many starts, with your edits in place, and see where each wins. A
          pilot with no opponent climbs the ladder of the bundled ones.
        </p>
      )}
    </div>
  );
}
