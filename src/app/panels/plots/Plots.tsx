import { Download, X } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import type { Recording } from '../../../run';
import { Button } from '../../kit/Button';
import { download } from '../../kit/download';
import { Flyout } from '../../kit/Flyout';
import kit from '../../kit/kit.module.css';
import { SideMark } from '../../kit/SideMark';
import { useEachFrame, useRecorded } from '../../playback/hooks';
import { playback, useTransport } from '../../playback/playback';
import { nameOf, roughFigure } from '../../playback/wording';
import { useSelection } from '../../stores/selection';
import { Chart } from './Chart';
import {
  CHANNEL_QUANTITIES,
  type Curve,
  curvesOf,
  ghostCurvesOf,
  namesIn,
  type Quantity,
  titleOf,
  usePlots,
} from './curves';
import styles from './plots.module.css';
import { samplesOf, toCsv } from './samples';

function toggled<T>(list: readonly T[], item: T): T[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}

function toggleQuantity(quantity: Quantity): void {
  usePlots.setState(({ quantities }) => ({ quantities: toggled(quantities, quantity) }));
}

/** The selected entity first. */
function usePlotted(): number[] {
  const selected = useSelection((selection) => selection.id);
  const compared = usePlots((plots) => plots.compared);
  return useRecorded(
    (recording) => [...new Set([selected ?? -1, ...compared])].filter((id) => recording?.entities.has(id)),
    [selected, compared],
  );
}

function Reading({ curve }: { curve: Curve }): ReactNode {
  const value = useRef<HTMLElement>(null);
  useEachFrame(() => {
    value.current!.textContent = roughFigure(curve.at(Math.floor(playback.tick)));
  });
  return (
    <li style={{ borderColor: `var(${curve.colour})` }}>
      <span>{curve.label}</span> <b ref={value} />
    </li>
  );
}

function Plot({
  recording,
  quantity,
  ids,
}: {
  recording: Recording;
  quantity: Quantity;
  ids: readonly number[];
}): ReactNode {
  const version = useRecorded((recording) => recording?.version);
  const ghost = useTransport((transport) => transport.ghost);
  const curves = useMemo(
    () => [
      ...curvesOf(recording, quantity, ids),
      ...ghostCurvesOf(ghost, quantity, nameOf(recording, ids[0])),
    ],
    // eslint-disable-next-line react-hooks/exhaustive-deps -- The recording grows in place.
    [recording, version, ghost, quantity, ids],
  );
  const title = titleOf(quantity);
  return (
    <figure className={styles.plot} aria-label={title}>
      <figcaption>
        <h3>
          <span>{title}</span>
          <Button icon={X} label={`Remove ${title}`} onClick={() => toggleQuantity(quantity)} />
        </h3>
        <ul>
          {curves.map((curve) => (
            <Reading key={curve.key} curve={curve} />
          ))}
        </ul>
      </figcaption>
      <Chart recording={recording} curves={curves} />
    </figure>
  );
}

export function Plots(): ReactNode {
  const [recording] = useRecorded((recording) => [recording]);
  const quantities = usePlots((plots) => plots.quantities);
  const ids = usePlotted();
  if (!recording || ids.length === 0 || quantities.length === 0) {
    return (
      <p className={kit.empty}>
        Select an aircraft and choose what to plot: a flight value, a control, or a curve of{' '}
        <code>sortie.plot</code>.
      </p>
    );
  }
  return quantities.map((quantity) => (
    <Plot key={quantity} recording={recording} quantity={quantity} ids={ids} />
  ));
}

function QuantityChoices({ ids }: { ids: readonly number[] }): ReactNode {
  const chosen = usePlots((plots) => plots.quantities);
  const [scripted] = useState((): Quantity[] => {
    const { recording, tick } = playback;
    if (!recording) return [];
    const names = new Set(ids.flatMap((id) => namesIn(recording, id, 'plots', tick)));
    const weighs = ids.length > 0 && namesIn(recording, ids[0], 'weights', tick).length > 0;
    return [
      ...(weighs ? (['weights'] as const) : []),
      ...[...names].map((name) => `script:${name}` as const),
    ];
  });
  return Object.entries({ 'From the script': scripted, Recorded: CHANNEL_QUANTITIES }).map(
    ([name, quantities]) =>
      quantities.length > 0 && (
        <fieldset key={name} className={styles.choices}>
          <legend className={kit.heading}>{name}</legend>
          {quantities.map((quantity) => (
            <label key={quantity} className={kit.check}>
              <input
                type="checkbox"
                checked={chosen.includes(quantity)}
                onChange={() => toggleQuantity(quantity)}
              />
              {titleOf(quantity)}
            </label>
          ))}
        </fieldset>
      ),
  );
}

function EntityChoices({ ids }: { ids: readonly number[] }): ReactNode {
  const selected = useSelection((selection) => selection.id);
  const crafts = [...(playback.recording?.entities.values() ?? [])].filter((info) => !info.projectileKind);
  const toggle = (id: number) => usePlots.setState(({ compared }) => ({ compared: toggled(compared, id) }));
  return (
    <fieldset className={styles.choices}>
      <legend className={kit.heading}>Beside the selected one</legend>
      {crafts.map(({ id, name, faction }) => (
        <label key={id} className={kit.check}>
          <input
            type="checkbox"
            checked={ids.includes(id)}
            disabled={id === selected}
            onChange={() => toggle(id)}
          />
          <SideMark faction={faction} />
          {name}
        </label>
      ))}
    </fieldset>
  );
}

function saveCsv(ids: readonly number[]): void {
  const { recording } = playback;
  if (!recording) return;
  const columns = usePlots.getState().quantities.flatMap((quantity) =>
    curvesOf(recording, quantity, ids).map((curve) => ({
      name: `${curve.label}: ${titleOf(quantity)}`,
      values: samplesOf(recording, curve),
    })),
  );
  // The byte-order mark makes Excel read "°" as UTF-8.
  download('sortie-plots.csv', `\uFEFF${toCsv(columns, recording.stride)}`, 'text/csv');
}

export function PlotTools(): ReactNode {
  const ids = usePlotted();
  return (
    <>
      <Flyout label="Values to plot" align="end" trigger={<Button>Values…</Button>}>
        <QuantityChoices ids={ids} />
      </Flyout>
      <Flyout label="Aircraft to compare" align="end" trigger={<Button>Compare…</Button>}>
        <EntityChoices ids={ids} />
      </Flyout>
      <Button icon={Download} disabled={ids.length === 0} onClick={() => saveCsv(ids)}>
        CSV
      </Button>
    </>
  );
}
