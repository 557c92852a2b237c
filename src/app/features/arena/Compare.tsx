import { type ReactNode, useEffect } from 'react';
import type { Comparison, ComparisonResult } from '../../../run';
import { comparisonSummaryOf, flipsOf } from '../../../run/compare/summary';
import { app } from '../../common/app';
import { useStore } from '../../common/hooks';
import { fileName } from '../../state/storage/workspace';
import kit from '../../ui/kit.module.css';
import styles from './arena.module.css';
import { EACH_OTHER } from './comparison';
import { Choice, Form, MissionChoice, PagedList, PilotChoice, Row, Summary } from './fields';
import { EXPECTATIONS } from './pool';
import { comparer } from './state';

function Terms(): ReactNode {
  // The terms follow all of these.
  useStore(comparer);
  useStore(app.files);
  useStore(app.packs);
  useStore(app.settings);
  useStore(app.selection);
  // A version is kept at each run, and when one is restored from a dialog.
  const flown = useStore(app.run, (run) => run.flown);
  const dialog = useStore(app.layout, (layout) => layout.dialog);
  useEffect(() => void comparer.readHistory(), [flown, dialog]);

  const { pilot, versions, earlier, mission, against } = comparer.terms();
  const { choose } = comparer;
  return (
    <Form
      verb="Compare"
      job={comparer.job}
      disabled={!earlier}
      progressText={({ flown }) => `${flown} flown`}
      onStart={comparer.start}
    >
      <Row caption="Script">
        <PilotChoice
          scriptsOnly
          label="Script to compare"
          value={pilot?.line ?? ''}
          onChange={(line) => choose({ line })}
        >
          {!pilot && <option value="">choose one</option>}
        </PilotChoice>
      </Row>
      <Row caption="Old">
        <Choice
          label="Earlier version"
          value={`${earlier ? versions.indexOf(earlier) : ''}`}
          onChange={(place) => choose({ earlier: versions[Number(place)] })}
        >
          {!earlier && <option value="">no earlier version</option>}
          {versions.map((version, place) => (
            <option key={place} value={place}>
              {fileName(version)} · {version.title}
            </option>
          ))}
        </Choice>
      </Row>
      <Row caption="Mission">
        <MissionChoice
          label="Comparison's mission"
          value={mission}
          onChange={(mission) => choose({ mission })}
        />
      </Row>
      <Row caption="Against">
        {app.packs.findMission(mission)?.canFight ? (
          <PilotChoice label="Compare against" value={against} onChange={(against) => choose({ against })}>
            <option value={EACH_OTHER}>each other</option>
            <option value={EXPECTATIONS}>the expectations</option>
          </PilotChoice>
        ) : (
          'the mission’s expectations'
        )}
      </Row>
      {pilot && !earlier && (
        <p className={styles.note}>
          Edit {pilot.name} or a module of its pack, and its earlier versions are offered here.
        </p>
      )}
    </Form>
  );
}

const TONES = { better: kit.good, worse: kit.bad, same: undefined, undecided: kit.warn };

/** The effect's interval, beside the margin within which the versions count as the same. */
function Effect({ comparison, result }: { comparison: Comparison; result: ComparisonResult }): ReactNode {
  const reach = comparison.goal === 'each-other' ? 0.5 : 1;
  const length = (share: number) => `${(50 * share) / reach}%`;
  const x = (share: number) => length(reach + Math.max(-reach, Math.min(share, reach)));
  const { value, low, high } = result.effect;
  return (
    <svg className={`${styles.effect} ${TONES[result.verdict] ?? ''}`} aria-hidden>
      <rect y={9} width="100%" height={8} rx={4} fill="var(--line)" />
      <rect
        x={x(-comparison.margin)}
        y={2}
        width={length(2 * comparison.margin)}
        height={22}
        rx={3}
        fill="var(--hover)"
        stroke="var(--line-strong)"
      />
      <line x1={x(low)} x2={x(high)} y1={13} y2={13} stroke="currentColor" strokeWidth={8} opacity={0.45} />
      <line x1={x(value)} x2={x(value)} y1={5} y2={21} stroke="currentColor" strokeWidth={2} />
      <text y={39}>worse</text>
      <text x="50%" y={39} textAnchor="middle">
        the same
      </text>
      <text x="100%" y={39} textAnchor="end">
        better
      </text>
    </svg>
  );
}

function Flips({ comparison, result }: { comparison: Comparison; result: ComparisonResult }): ReactNode {
  const flips = flipsOf(comparison, result);
  if (flips.length === 0) return null;
  return (
    <section className={styles.side} aria-label="Flipped starts">
      <p className={styles.legend}>
        The result flipped on {flips.length} of {result.rounds.length} starts. Click one to watch it, with the
        old flight as a ghost.
      </p>
      <PagedList label="Starts" items={flips}>
        {(flip) => (
          <button
            type="button"
            className={styles.line}
            title={`The old version: ${flip.old.text}\nThe new version: ${flip.new.text}`}
            onClick={() => comparer.watch(flip)}
          >
            <span className={kit.faint}>start {flip.start}</span>
            <span>
              {flip.old.text} → <span className={flip.change > 0 ? kit.good : kit.bad}>{flip.new.text}</span>
            </span>
            <span className={kit.faint}>{flip.label}</span>
          </button>
        )}
      </PagedList>
    </section>
  );
}

export function Compare(): ReactNode {
  const { flown, result, ended } = useStore(comparer);
  return (
    <div className={styles.panel}>
      <Terms />
      {flown && result ? (
        <>
          <section className={styles.results} aria-label="Verdict" tabIndex={0}>
            <Summary
              lines={comparisonSummaryOf(flown.comparison, result).map((line, place) =>
                place === 0 && !ended ? `So far, ${line}` : line,
              )}
              tone={TONES[result.verdict]}
            />
            {!result.identical && <Effect comparison={flown.comparison} result={result} />}
            <p className={styles.legend}>{flown.subject}</p>
          </section>
          <Flips comparison={flown.comparison} result={result} />
        </>
      ) : (
        <p className={kit.empty}>
          Did the edit help? The script flies as it is and as it was, from the same starts, until the answer
          is clear.
        </p>
      )}
    </div>
  );
}
