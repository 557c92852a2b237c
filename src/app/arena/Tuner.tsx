import { FilePenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { shallow } from 'zustand/shallow';
import type { Param, Study, Tuned } from '../../run';
import { Button } from '../kit/Button';
import kit from '../kit/kit.module.css';
import styles from './arena.module.css';
import { Count, MissionChoice, PilotChoice, Starter } from './fields';
import { Rate } from './Rate';
import { Scatter } from './Scatter';
import { chooseScript, EXPECTATIONS, startTuning, useTuning, writeBest } from './study';

function Terms(): ReactNode {
  const { mission, line, opponent, method, candidates, rounds, runs, confirmRuns, running, done, total } =
    useTuning();
  const set = useTuning.setState;
  return (
    <div className={styles.form}>
      <fieldset disabled={running !== null}>
        <div className={styles.row}>
          <span className={styles.caption}>Script</span>
          <PilotChoice label="Script to tune" value={line} onChange={chooseScript} />
        </div>
        <div className={styles.row}>
          <span className={styles.caption}>Against</span>
          <PilotChoice label="Tune against" value={opponent} onChange={(opponent) => set({ opponent })}>
            <option value={EXPECTATIONS}>the expectations</option>
          </PilotChoice>
        </div>
        <div className={styles.row}>
          <span className={styles.caption}>Mission</span>
          <MissionChoice label="Tuner's mission" value={mission} onChange={(mission) => set({ mission })} />
        </div>
        <div className={styles.row}>
          <span className={styles.caption}>Method</span>
          <select
            className={kit.field}
            aria-label="Method"
            value={method}
            onChange={({ target }) => set({ method: target.value as Study['method'] })}
          >
            <option value="optimise">optimise together</option>
            <option value="sweep">sweep each in turn</option>
          </select>
        </div>
        <div className={styles.counts}>
          <Count
            label="Candidates"
            title="Sets of values in each round"
            min={2}
            value={candidates}
            onCommit={(candidates) => set({ candidates })}
          />
          <Count
            label="Flights each"
            title="For each set of values"
            min={1}
            value={runs}
            onCommit={(runs) => set({ runs })}
          />
          {method === 'optimise' && (
            <Count
              label="Rounds"
              title="Each searches around the best of the last"
              min={1}
              value={rounds}
              onCommit={(rounds) => set({ rounds })}
            />
          )}
          <Count
            label="Confirm on"
            title="Fresh flights for each of the starting and the best values"
            min={1}
            value={confirmRuns}
            onCommit={(confirmRuns) => set({ confirmRuns })}
          />
        </div>
      </fieldset>
      <Starter verb="Tune" running={running} done={done} total={total} onStart={startTuning} />
    </div>
  );
}

function ParamCard({ param: { name, initial } }: { param: Param }): ReactNode {
  const { held, dials, attempts, tuned, running } = useTuning();
  const dial = dials.find((each) => each.name === name);
  const best = dial && tuned?.best.values[name];
  const toggle = (varied: boolean): void =>
    useTuning.setState({ held: varied ? held.filter((other) => other !== name) : [...held, name] });
  return (
    <li>
      <label className={kit.check} title="Vary it in the next search">
        <input
          type="checkbox"
          checked={!held.includes(name)}
          disabled={running !== null}
          onChange={({ target }) => toggle(target.checked)}
        />
        {name}
        <span className={kit.faint}>
          {initial}
          {best !== undefined && ` → ${best}`}
        </span>
      </label>
      {dial && <Scatter dial={dial} attempts={attempts} best={best} />}
    </li>
  );
}

function Verdict({ tuned: { start, best, clearlyBetter } }: { tuned: Tuned }): ReactNode {
  const unchanged = shallow(start.values, best.values);
  const doubt = unchanged ? 'Nothing beat the starting values' : 'The difference could be luck';
  return (
    <section className={styles.verdict} aria-label="Result on fresh seeds">
      <h3 className={clearlyBetter ? kit.good : kit.warn}>
        {clearlyBetter ? 'Clearly better on fresh seeds' : doubt}
      </h3>
      <dl>
        <dt>Start</dt>
        <dd>
          <Rate estimate={start.rate} />
        </dd>
        <dt>Best</dt>
        <dd>
          <Rate estimate={best.rate} />
        </dd>
      </dl>
      <Button icon={FilePenLine} primary={clearlyBetter} disabled={unchanged} onClick={writeBest}>
        Write to the source
      </Button>
    </section>
  );
}

export function Tuner(): ReactNode {
  const params = useTuning((tuning) => tuning.params);
  const tuned = useTuning((tuning) => tuning.tuned);
  return (
    <div className={styles.panel}>
      <Terms />
      {params.length === 0 ? (
        <p className={kit.empty}>
          Searches a script&apos;s <code>sortie.param</code> values, plots how well each does, and confirms
          the best on fresh seeds.
        </p>
      ) : (
        <div className={styles.results}>
          <p className={styles.legend}>
            Each dot is a candidate: the higher, the fitter. The dashed line is the start, and the solid one
            the best.
          </p>
          <ul className={styles.params} aria-label="Parameters">
            {params.map((param) => (
              <ParamCard key={param.name} param={param} />
            ))}
          </ul>
        </div>
      )}
      {tuned && <Verdict tuned={tuned} />}
    </div>
  );
}
