import { FileCode2, Undo2 } from 'lucide-react';
import { memo, type ReactNode, useState } from 'react';
import type { EntityFrame, EntityInfo } from '../../run';
import { app } from '../common/app';
import { useRunSettings, useStore } from '../common/hooks';
import { whyUncontrolled } from '../state/recording';
import { Button } from '../ui/Button';
import kit from '../ui/kit.module.css';
import { useOnPhone } from '../ui/size';
import styles from './Inspector.module.css';
import { builtInLines } from './built-in-lines';

const TYPE_A_LINE = '…';

function Group({ name, lines }: { name: string; lines: readonly string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <optgroup label={name}>
      {lines.map((line) => (
        <option key={line}>{line}</option>
      ))}
    </optgroup>
  );
}

/** A hundred or more options, which need not be made again each time the playhead moves. */
const Scripts = memo(function Scripts(): ReactNode {
  const packs = useStore(app.packs, (state) => state.packs);
  return packs.map(({ id, scripts }) => (
    <Group key={id} name={id} lines={scripts.map(({ name }) => `lua ${name}`)} />
  ));
});

/** What flies an entity: any script, a built-in behaviour, a line typed by hand, or the user. */
export function ControllerPicker({
  info,
  entity,
  children,
}: {
  info: EntityInfo;
  entity: EntityFrame | null;
  /** More buttons. */
  children: ReactNode;
}): ReactNode {
  const packs = useStore(app.packs, (state) => state.packs);
  const swapped = useRunSettings().ai[info.name];

  const live = useStore(app.run, (flight) => flight.flown !== null);
  const onPhone = useOnPhone();
  const [typing, setTyping] = useState(false);
  if (!live) return <p className={`${styles.trouble} ${kit.faint}`}>{app.run.whyNoSimulation()}</p>;

  const controller = entity
    ? entity.facet('controller')
    : app.playback.recording?.facetAt(info.id, 'controller', info.death?.tick ?? info.spawnTick);
  const script = controller?.script;
  // A script has several names, with and without its pack's, so it is known by its file.
  const listed = packs
    .find(({ id }) => id === script?.pack)
    ?.scripts.find(({ path }) => path === script?.path);
  const current = listed ? `lua ${listed.name}` : (controller?.label ?? 'none');
  const trouble = entity && whyUncontrolled(entity);
  const builtIn = builtInLines(entity, app.playback.frame);
  const offered =
    builtIn.includes(current) ||
    packs.some(({ scripts }) => scripts.some(({ name }) => current === `lua ${name}`));

  return (
    <>
      <div className={styles.controller}>
        {typing ? (
          <input
            className={kit.field}
            aria-label="Controller line"
            defaultValue={current}
            autoFocus
            spellCheck={false}
            onFocus={({ target }) => target.select()}
            onBlur={() => setTyping(false)}
            onKeyDown={({ key, currentTarget: { value } }) => {
              if (key === 'Enter' && value.trim()) void app.runChanges.setController(info, value.trim());
              if (key === 'Enter' || key === 'Escape') setTyping(false);
            }}
          />
        ) : (
          <select
            className={kit.field}
            aria-label="Controller"
            value={current}
            onChange={({ target: { value } }) =>
              value === TYPE_A_LINE ? setTyping(true) : app.runChanges.setController(info, value)
            }
          >
            {!offered && <option>{current}</option>}
            <Scripts />
            <Group name="built in" lines={builtIn} />
            <option value={TYPE_A_LINE}>Type an ai: line…</option>
          </select>
        )}
        {swapped && (
          <Button
            icon={Undo2}
            label="Restore the mission’s controller"
            onClick={() => app.runChanges.restoreController(info)}
          />
        )}
        {script && !onPhone && (
          <Button icon={FileCode2} label="Open its script" onClick={() => app.files.show(script)} />
        )}
        {children}
      </div>
      {trouble && <p className={`${styles.trouble} ${kit.bad}`}>{trouble}</p>}
    </>
  );
}
