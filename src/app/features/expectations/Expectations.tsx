import { Crosshair, Dices, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Verdict } from '../../../run';
import { firstFailure, tallyOf } from '../../../run/expectations/tally';
import { app } from '../../common/app';
import { useRecorded, useRunSettings, useStore } from '../../common/hooks';
import { SourceLink } from '../../common/links';
import { Button } from '../../ui/Button';
import { NumberField } from '../../ui/NumberField';
import kit from '../../ui/kit.module.css';
import { Coverage } from './Coverage';
import styles from './expectations.module.css';
import { createSeedTrials } from './trials';
import { allPass, shownStatus, showVerdict, StatusMark, useVerdicts } from './verdicts';

/** More than this is a job for `sortie test`. */
const MOST_SEEDS = 100;

const seedTrials = createSeedTrials(app);

export function Count(): ReactNode {
  const verdicts = useVerdicts();
  const failed = verdicts.filter(({ status }) => status === 'fail').length;
  if (failed > 0) return <span className={`${kit.badge} ${kit.bad}`}>{failed} failed</span>;
  const skipped = verdicts.filter((verdict) => verdict.skipped).length;
  if (skipped > 0) return <span className={`${kit.badge} ${kit.faint}`}>{skipped} skipped</span>;
  return allPass(verdicts) && <span className={`${kit.badge} ${kit.good}`}>pass</span>;
}

/** A case gives its own commands, and has its own expectations. */
function CaseChoice(): ReactNode {
  const { cases } = useStore(seedTrials);
  const chosen = useRunSettings().case;
  if (cases.length === 0 && chosen === undefined) return null;
  return (
    <select
      className={kit.field}
      aria-label="Case"
      value={chosen ?? ''}
      onChange={({ target }) => app.run.flyWith({ case: target.value || undefined })}
    >
      <option value="">No case</option>
      {[...new Set([...cases, chosen ?? cases[0]])].map((name) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}

export function Tools(): ReactNode {
  const verdicts = useVerdicts();
  const { flying, seeds } = useStore(seedTrials);
  const flown = useStore(app.run, (flight) => flight.flown !== null);
  const failure = firstFailure(verdicts);
  if (verdicts.length === 0) return <CaseChoice />;
  return (
    <>
      <CaseChoice />
      {failure && (
        <Button icon={Crosshair} onClick={() => showVerdict(failure)}>
          First failure
        </Button>
      )}
      <Button
        icon={flying ? Square : Dices}
        disabled={!flown}
        onClick={flying ? seedTrials.stop : seedTrials.fly}
      >
        {flying ? 'Stop' : 'Fly seeds'}
      </Button>
      <NumberField
        className={styles.seeds}
        aria-label="Number of seeds"
        value={seeds}
        min={1}
        max={MOST_SEEDS}
        whole
        onCommit={(seeds) => seedTrials.setSeeds(seeds)}
      />
    </>
  );
}

/** One expectation over the seeds flown so far: a cell for each, which flies that seed. */
function Seeds({ place }: { place: number }): ReactNode {
  const { trials, flying } = useStore(seedTrials);
  const shown = useStore(app.run, (flight) => flight.flown?.spec.seed);
  const tally = tallyOf(trials)[place];
  if (!tally) return null;
  if (tally.skipped) return <span className={kit.faint}>skipped on every seed</span>;
  return (
    <span className={styles.trials} role="group" aria-label="Seeds">
      {trials.map(({ seed, verdicts: { [place]: verdict } }) => (
        <button
          key={seed}
          type="button"
          data-status={shownStatus(verdict)}
          aria-current={seed === shown}
          aria-label={`Seed ${seed}: ${shownStatus(verdict)}`}
          title={`Seed ${seed}: ${verdict.detail}`}
          onClick={() => seedTrials.show(seed, verdict)}
        >
          {verdict.status === 'pass' ? '' : '×'}
        </button>
      ))}
      <span className={flying ? kit.faint : tally.passed ? kit.good : kit.bad}>
        {tally.passes} of {trials.length}
        {tally.needed < trials.length && `, ${tally.needed} needed`}
      </span>
    </span>
  );
}

function Row({ verdict, place, ended }: { verdict: Verdict; place: number; ended: boolean }): ReactNode {
  const { status, name, detail, source } = verdict;
  const pending = status === 'pending';
  return (
    <li className={styles.row}>
      <button
        type="button"
        className={styles.verdict}
        disabled={pending}
        onClick={() => showVerdict(verdict)}
      >
        <StatusMark verdict={verdict} />
        <span>{name}</span>
        <span className={kit.faint}>
          {pending && ended ? 'The run ends too soon to tell. Raise its time limit, under Settings.' : detail}
        </span>
      </button>
      <Seeds place={place} />
      <SourceLink source={{ pack: source.pack, path: source.file, line: source.line }} />
    </li>
  );
}

export function List(): ReactNode {
  const verdicts = useVerdicts();
  const ended = useRecorded((recording) => recording?.status.done ?? false);
  const { trials, coverage, cases } = useStore(seedTrials);
  if (verdicts.length === 0 && cases.length > 0)
    return <p className={kit.empty}>This mission’s expectations are all in cases. Choose one above.</p>;
  if (verdicts.length === 0) {
    return (
      <p className={kit.empty}>
        Give the mission an <code>expect:</code> list, such as <code>- outcome: success</code>, and each run
        is held to it here. The Docs have the rest, under Testing.
      </p>
    );
  }
  return (
    <>
      {' '}
      <ul aria-label="Expectations">
        {verdicts.map((verdict, place) => (
          <Row key={place} verdict={verdict} place={place} ended={ended} />
        ))}
      </ul>
      {coverage.length > 0 && <Coverage files={coverage} flights={trials.length} />}
    </>
  );
}
