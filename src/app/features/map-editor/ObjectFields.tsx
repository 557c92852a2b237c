import type { ReactNode } from 'react';
import { altitudeOf } from '../../../math';
import type { Category } from '../../../pack';
import { app } from '../../common/app';
import { useStore } from '../../common/hooks';
import { AGAINST_A_FOE, WITH_A_FRIEND } from '../../inspector/built-in-lines';
import kit from '../../ui/kit.module.css';
import type { EntityType } from '../../worker/map-editor';
import { ChoiceRow, HeadingRow, NumberRow, TextRow } from './fields';
import { type Handle, type MissionFile, positionOf } from './mission-file';
import { idsByIndex, moveToNewSide, renameObject, setKey, setPlayer } from './objects';
import { setAltitude } from './placing';
import styles from './scene.module.css';
import { change, chooseController, chooseStart, chooseType, mapSession, scriptsOutOfReach } from './session';

/** An option that is not a value. No `ai:` line starts with a line break. */
const ROUTE = '\nroute';

/** `ai:` lines for the built-in controllers, with their names. A mission's line can name only an earlier object. */
function builtInLines(
  { mission }: MissionFile,
  object: number,
  flies: boolean,
): [line: string, name: string][] {
  if (!flies)
    return [
      ['sam', 'sam'],
      ['aaa', 'aaa'],
    ];
  const self = mission.objects[object];
  const ids = idsByIndex(mission);
  const earlier = ids.slice(0, ids.indexOf(self.id));
  const targets = [true, false].flatMap(
    (friend) =>
      mission.objects.find(({ id, side }) => earlier.includes(id) && (side === self.side) === friend) ?? [],
  );
  return [...AGAINST_A_FOE, ...WITH_A_FRIEND].flatMap((name) =>
    targets.map(({ id }): [string, string] => [`${name} ${ids.indexOf(id)}`, `${name}: ${id}`]),
  );
}

function ControllerRows({
  scene,
  object,
  type,
}: {
  scene: MissionFile;
  object: number;
  type?: EntityType;
}): ReactNode {
  const { scripts } = useStore(mapSession, (session) => session.choices);
  const packs = useStore(app.packs, (state) => state.packs);
  const { ai, route } = scene.mission.objects[object];
  // The catalog lists modules too, and the packs' own lists reach scripts that this mission cannot.
  const entryPoints = new Set(
    packs.flatMap((pack) => pack.scripts.map(({ name }) => name.replace(/^.*:/, ''))),
  );
  const reached = scripts.filter((name) => entryPoints.has(name) || name.startsWith('builtin:'));
  const lines = [...reached, ...scriptsOutOfReach(scripts)].map((name) => `lua ${name}`);
  const swapped = useStore(app.settings, (settings) => settings.ai[scene.mission.objects[object].id]);
  const builtIn = builtInLines(scene, object, type?.flies ?? true);
  const line = ai?.line ?? '';

  return (
    <>
      <ChoiceRow
        name="Controller"
        value={route ? ROUTE : line}
        onChoose={(next) => chooseController(object, next)}
      >
        {route && <option value={ROUTE}>Its route</option>}
        <option value="">{type?.script ? `Default (${type.script})` : 'None'}</option>
        {line && !lines.includes(line) && !builtIn.some(([other]) => other === line) && (
          <option>{line}</option>
        )}
        <optgroup label="Scripts">
          {lines.map((line) => (
            <option key={line}>{line}</option>
          ))}
        </optgroup>
        {builtIn.length > 0 && (
          <optgroup label="Built in">
            {builtIn.map(([line, name]) => (
              <option key={line} value={line}>
                {name}
              </option>
            ))}
          </optgroup>
        )}
      </ChoiceRow>
      {swapped && (
        <p className={kit.warn} role="status">
          The inspector has put <code>{swapped}</code> in its place. Choosing a controller here ends that.
        </p>
      )}
      {!route && line && !line.startsWith('lua ') && (
        <TextRow name="Arguments" value={line} onCommit={(next) => chooseController(object, next)} />
      )}
    </>
  );
}

/** An option that is not a value. No id starts with a line break. */
const NEW_SIDE = '\nnew';

const TYPE_GROUPS: readonly [string, readonly Category[]][] = [
  ['Craft', ['air_vehicle', 'player']],
  ['Vehicles and ships', ['ground_vehicle', 'naval_vehicle']],
  ['Structures', ['structure']],
];

export function AltitudeRow({ scene, handle }: { scene: MissionFile; handle: Handle }): ReactNode {
  return (
    <NumberRow
      name="Altitude"
      unit="m"
      value={Math.round(altitudeOf(positionOf(scene, handle)))}
      min={-500}
      max={40_000_000}
      whole
      onCommit={(altitudeM) => change((scene) => setAltitude(scene, handle, altitudeM))}
    />
  );
}

export function ObjectFields({ scene, object }: { scene: MissionFile; object: number }): ReactNode {
  const { types } = useStore(mapSession, (session) => session.choices);
  const { id, type, side, start, player, headingRad, speedMps } = scene.mission.objects[object];
  const known = types.find((other) => other.id === type);
  const set = (key: string) => (value: unknown) => change(({ text }) => setKey(text, object, key, value));
  const namesakes = (name: string) => types.filter((other) => other.name === name).length > 1;

  return (
    <>
      <TextRow
        name="Id"
        value={id}
        onCommit={(next) => next && change((scene) => renameObject(scene, object, next))}
      />
      <ChoiceRow name="Type" value={type} onChoose={(next) => chooseType(object, next)}>
        {!known && <option>{type}</option>}
        {TYPE_GROUPS.map(([group, categories]) => (
          <optgroup key={group} label={group}>
            {types
              .filter(({ category }) => categories.includes(category))
              .map(({ id, name }) => (
                <option key={id} value={id}>
                  {namesakes(name) ? id : name}
                </option>
              ))}
          </optgroup>
        ))}
      </ChoiceRow>
      <ChoiceRow
        name="Side"
        value={side}
        onChoose={(next) =>
          next === NEW_SIDE ? change((scene) => moveToNewSide(scene, object)) : set('side')(next)
        }
      >
        {scene.mission.sides.map(({ id }) => (
          <option key={id}>{id}</option>
        ))}
        <option value={NEW_SIDE}>A new side</option>
      </ChoiceRow>
      {!player && <ControllerRows scene={scene} object={object} type={known} />}
      <HeadingRow name="Heading" headingRad={headingRad} onCommit={set('heading')} />
      {start === 'air' && (
        <>
          <AltitudeRow scene={scene} handle={{ object }} />
          <NumberRow name="Speed" unit="m/s" value={speedMps} min={0} max={10_000} onCommit={set('speed')} />
        </>
      )}
      <div className={styles.checks}>
        <label className={kit.check}>
          <input
            type="checkbox"
            checked={start === 'ground'}
            onChange={({ target }) => chooseStart(object, target.checked)}
          />
          On the ground
        </label>
        <label className={kit.check}>
          <input
            type="checkbox"
            checked={player}
            onChange={({ target }) => change((scene) => setPlayer(scene, object, target.checked))}
          />
          Player
        </label>
      </div>
    </>
  );
}
