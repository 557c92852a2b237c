import { FilePenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { shallow } from 'zustand/shallow';
import type { Attempt, Param, ParamRange, Tuned, TuningPlan } from '../../../run';
import { useStore } from '../../common/hooks';
import { Button } from '../../ui/Button';
import kit from '../../ui/kit.module.css';
import styles from './arena.module.css';
import { Choice, Count, Form, MissionChoice, PilotChoice, Rate, Row } from './fields';
import { EXPECTATIONS } from './pool';
import { tuner } from './state';

const [WIDTH, HEIGHT] = [204, 120];
const PLOT = { left: 22, right: WIDTH - 8, top: 8, bottom: HEIGHT - 16 };

/** A script may work its default out, and leave it with a long tail of digits. */
const valueText = (value: number): string => `${Number(value.toPrecision(8))}`;

/** Each attempt's fitness against its value of one parameter. Later rounds are drawn stronger. */
export function Scatter({
  range,
  attempts,
  best,
}: {
  range: ParamRange;
  attempts: readonly Attempt[];
  best: number | undefined;
}): ReactNode {
  const { name, start, min, max } = range;
  const x = (value: number): number =>
    PLOT.left + ((value - min) / (max - min || 1)) * (PLOT.right - PLOT.left);
  const y = (fitness: number): number => PLOT.bottom - fitness * (PLOT.bottom - PLOT.top);
  const rounds = (attempts.at(-1)?.round ?? 0) + 1;
  const upright = (value: number, className: string): ReactNode => (
    <path className={className} d={`M${x(value)} ${PLOT.top}V${PLOT.bottom}`} />
  );
  return (
    <svg
      className={styles.scatter}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`Fitness against ${name}, in ${attempts.length} attempts`}
    >
      <path className={styles.axes} d={`M${PLOT.left} ${PLOT.top}V${PLOT.bottom}H${PLOT.right}`} />
      {[0, 1].map((fitness) => (
        <text key={fitness} x={PLOT.left - 5} y={y(fitness) + 3} textAnchor="end">
          {fitness}
        </text>
      ))}
      <text x={PLOT.left} y={HEIGHT - 3}>
        {min}
      </text>
      <text x={PLOT.right} y={HEIGHT - 3} textAnchor="end">
        {max}
      </text>
      {upright(start, styles.start)}
      {best !== undefined && upright(best, styles.best)}
      {attempts.map(({ values, fitness, round }, place) => (
        <circle
          key={place}
          cx={x(values[name])}
          cy={y(fitness)}
          r={2.5}
          opacity={0.3 + (0.7 * (round + 1)) / rounds}
        >
          <title>{`${values[name]}: fitness ${fitness.toFixed(2)}`}</title>
        </circle>
      ))}
    </svg>
  );
}

function Terms(): ReactNode {
  const { mission, line, opponent, method, candidates, rounds, runs, confirmRuns } = useStore(tuner);
  const set = tuner.choose;
  return (
    <Form verb="Tune" job={tuner.job} onStart={tuner.start}>
      <Row caption="Script">
        <PilotChoice label="Script to tune" value={line} onChange={tuner.chooseScript} />
      </Row>
      <Row caption="Against">
        <PilotChoice label="Tune against" value={opponent} onChange={(opponent) => set({ opponent })}>
          <option value={EXPECTATIONS}>the expectations</option>
        </PilotChoice>
      </Row>
      <Row caption="Mission">
        <MissionChoice label="Tuner's mission" value={mission} onChange={tuner.chooseMission} />
      </Row>
      <Row caption="Method">
        <Choice
          label="Method"
          value={method}
          onChange={(value) => set({ method: value as TuningPlan['method'] })}
        >
          <option value="optimise">optimise together</option>
          <option value="sweep">sweep each in turn</option>
        </Choice>
      </Row>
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
    </Form>
  );
}

function ParamCard({ param: { name, initial } }: { param: Param }): ReactNode {
  const { held, ranges, attempts, tuned } = useStore(tuner);
  const busy = useStore(tuner.job, ({ status }) => status !== 'idle');
  const range = ranges.find((each) => each.name === name);
  const best = range && tuned?.best.values[name];
  const toggle = (varied: boolean): void =>
    tuner.choose({ held: varied ? held.filter((other) => other !== name) : [...held, name] });
  return (
    <li>
      <label className={kit.check} title="Vary it in the next search">
        <input
          type="checkbox"
          checked={!held.includes(name)}
          disabled={busy}
          onChange={({ target }) => toggle(target.checked)}
        />
        {name}
        <span className={kit.faint}>
          {valueText(initial)}
          {best !== undefined && ` → ${valueText(best)}`}
        </span>
      </label>
      {range && <Scatter range={range} attempts={attempts} best={best} />}
    </li>
  );
}

function Verdict({ tuned: { start, best, clearlyBetter } }: { tuned: Tuned }): ReactNode {
  const subject = useStore(tuner, (tuning) => tuning.subject);
  const unchanged = shallow(start.values, best.values);
  const doubt = unchanged ? 'Nothing beat the starting values' : 'The difference could be luck';
  return (
    <section className={styles.verdict} aria-label="Result on fresh seeds">
      <h3 className={clearlyBetter ? kit.good : kit.warn}>
        {clearlyBetter ? 'Clearly better on fresh seeds' : doubt}
      </h3>
      <p className={kit.faint}>{subject}</p>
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
      <Button icon={FilePenLine} primary={clearlyBetter} disabled={unchanged} onClick={tuner.writeBest}>
        Write to the source
      </Button>
    </section>
  );
}

export function Tuner(): ReactNode {
  const params = useStore(tuner, (tuning) => tuning.params);
  const tuned = useStore(tuner, (tuning) => tuning.tuned);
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
