import { FilePlus2, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { startText } from '../../../run/starts/variables';
import { app } from '../../common/app';
import { useStore } from '../../common/hooks';
import { Prose, SourceLink } from '../../common/links';
import { Button } from '../../ui/Button';
import kit from '../../ui/kit.module.css';
import styles from './arena.module.css';
import { Count, Form, Row, Summary } from './fields';
import type { Found } from './hunting';
import { type JobProgress, pilotName } from './pool';
import { hunter } from './state';

/** Shrinking takes flights beyond those of the search. */
function progressText({ status, flown, total }: JobProgress): string {
  if (flown < total) return `${flown} of ${total} flown`;
  return status === 'flying' ? 'Shrinking what it found' : `${flown} flown`;
}

function Terms(): ReactNode {
  const { mission, ai } = useStore(app.settings);
  const runs = useStore(hunter, (state) => state.runs);
  const swapped = Object.entries(ai).map(([object, line]) => `${pilotName(line)} as ${object}`);
  return (
    <Form verb="Hunt" job={hunter.job} progressText={progressText} onStart={hunter.start}>
      <Row caption="Mission">
        <span className={styles.spacer}>{mission}</span>
        <Count label="Flights" title="To search with" min={1} value={runs} onCommit={hunter.setRuns} />
      </Row>
      <p className={styles.note}>
        {swapped.length > 0
          ? `Only ${swapped.join(' and ')} can be blamed for an error or a crash.`
          : 'Every pilot is watched. To hunt one of your own, pick it as a controller in the inspector.'}
      </p>
    </Form>
  );
}

/** The core gives a line as `pack/path:line`. A pack's id may hold a slash too. */
function Source({ place }: { place: string }): ReactNode {
  const pack = app.packs.get().packs.find(({ id }) => place.startsWith(`${id}/`))?.id;
  const [, path, line] = /^(.*):(\d+)$/.exec(place.slice(`${pack}/`.length)) ?? [];
  return pack && line ? <SourceLink source={{ pack, path, line: Number(line) }} /> : place;
}

/** Past this many changes, a failure's text only counts them. */
const MOST_CHANGES_TOLD = 3;

function Failure({ failure }: { failure: Found }): ReactNode {
  const { text, detail, source, values, count, seconds, keptAs } = failure;
  const { variables } = useStore(hunter, ({ flown }) => flown!.plan);
  const kept = useStore(app.packs, () => keptAs !== null && app.packs.findMission(keptAs) !== undefined);
  return (
    <li>
      <div>
        <h4>{text}.</h4>
        <p>
          <Prose text={detail} />
          {Object.keys(values).length > MOST_CHANGES_TOLD && ` The start: ${startText(variables, values)}.`}
        </p>
        <p className={styles.legend}>
          Seen in {count} of the flights.{seconds !== null && ` This one fails within ${seconds} s.`}{' '}
          {source && <Source place={source} />}
        </p>
      </div>
      <Button icon={Play} onClick={() => hunter.watch(failure)}>
        Watch
      </Button>
      <Button icon={FilePlus2} disabled={kept} onClick={() => hunter.keep(failure)}>
        {kept ? 'Kept' : 'Keep as a mission'}
      </Button>
    </li>
  );
}

export function Hunt(): ReactNode {
  const { flown, failures, summary } = useStore(hunter);
  return (
    <div className={styles.panel}>
      <Terms />
      {summary ? (
        <section className={styles.results} aria-label="Result" tabIndex={0}>
          <Summary lines={[summary]} tone={failures.length === 0 ? kit.good : undefined} />
          <ol className={styles.failures} aria-label="Failures">
            {failures.map((failure) => (
              <Failure key={failure.cause} failure={failure} />
            ))}
          </ol>
          <p className={styles.legend}>On {flown!.plan.spec.mission}</p>
        </section>
      ) : (
        <p className={kit.empty}>
          Searches the mission’s starts and seeds for a crash, a script error or a failed expectation. Each is
          shrunk to the fewest changes that still fail.
        </p>
      )}
    </div>
  );
}
