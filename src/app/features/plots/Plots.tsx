import { X } from 'lucide-react';
import { type ReactNode, useMemo, useRef } from 'react';
import type { Recording } from '../../../run';
import { type Quantity, titleOf } from '../../../run/recording';
import { app } from '../../common/app';
import { useEachFrame, useRecorded, useStore } from '../../common/hooks';
import { roughFigure } from '../../state/wording';
import { Button } from '../../ui/Button';
import kit from '../../ui/kit.module.css';
import { Chart } from './Chart';
import { chosenPlots, toggleQuantity, usePlotted } from './chosen';
import { type Curve, curvesOf } from './curves';
import styles from './plots.module.css';

function Reading({ curve }: { curve: Curve }): ReactNode {
  const value = useRef<HTMLElement>(null);
  useEachFrame(() => {
    const exact = curve.at(Math.floor(app.playback.tick));
    Object.assign(value.current!, {
      textContent: roughFigure(exact),
      title: Number.isNaN(exact) ? '' : exact,
    });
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
  const ghost = useStore(app.playback.transport, (transport) => transport.ghost);
  const curves = useMemo(
    () => curvesOf(recording, ghost, quantity, ids),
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
  const quantities = useStore(chosenPlots, (plots) => plots.quantities);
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
