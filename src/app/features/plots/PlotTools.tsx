import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { CHANNEL_QUANTITIES, namesIn, type Quantity, titleOf } from '../../../run/recording';
import { app } from '../../common/app';
import { useStore } from '../../common/hooks';
import { SideMark } from '../../common/links';
import { isCraft } from '../../state/recording';
import { Button } from '../../ui/Button';
import { Flyout } from '../../ui/Menu';
import { download } from '../../ui/download';
import kit from '../../ui/kit.module.css';
import { chosenPlots, plottedIn, toggleQuantity, usePlotted } from './chosen';
import styles from './plots.module.css';
import { csvOf } from './samples';

function QuantityChoices({ ids }: { ids: readonly number[] }): ReactNode {
  const chosen = useStore(chosenPlots, (plots) => plots.quantities);
  const [scripted] = useState((): Quantity[] => {
    const { recording, tick } = app.playback;
    if (!recording) return [];
    const names = new Set(ids.flatMap((id) => namesIn(recording, id, 'plots')));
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
  const selected = useStore(app.selection, (selection) => selection.id);
  const crafts = [...(app.playback.recording?.entities.values() ?? [])].filter(isCraft);
  return (
    <fieldset className={styles.choices}>
      <legend className={kit.heading}>Beside the selected one</legend>
      {crafts.map(({ id, name, faction }) => (
        <label key={id} className={kit.check}>
          <input
            type="checkbox"
            checked={ids.includes(id)}
            disabled={id === selected}
            onChange={() => app.selection.toggleCompared(id)}
          />
          <SideMark faction={faction} />
          {name}
        </label>
      ))}
    </fieldset>
  );
}

export function saveCsv(): void {
  const { recording, ghost } = app.playback.transport.get();
  const { id, compared } = app.selection.get();
  if (recording)
    download(
      'sortie-plots.csv',
      csvOf(recording, ghost, chosenPlots.get().quantities, plottedIn(recording, id, compared)),
      'text/csv',
    );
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
      <Button icon={Download} disabled={ids.length === 0} onClick={saveCsv}>
        CSV
      </Button>
    </>
  );
}
