import type { ReactNode } from 'react';
import { altitudeOf } from '../../math';
import type { Category } from '../../pack';
import kit from '../kit/kit.module.css';
import { chooseStart, chooseType } from './actions';
import { moveToNewSide, renameObject, setKey, setPlayer } from './casting';
import { ControllerRows } from './ControllerRows';
import { ChoiceRow, NumberRow, TextRow } from './fields';
import { setAltitude } from './placing';
import { compassPoint, type Handle, positionOf, type Scene } from './scene';
import styles from './scene.module.css';
import { change, useSession } from './session';

/** An option that is not a value. No id starts with a line break. */
const NEW_SIDE = '\nnew';

const TYPE_GROUPS: readonly [string, readonly Category[]][] = [
  ['Craft', ['air_vehicle', 'player']],
  ['Vehicles and ships', ['ground_vehicle', 'naval_vehicle']],
  ['Structures', ['structure']],
];

export function AltitudeRow({ scene, handle }: { scene: Scene; handle: Handle }): ReactNode {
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

export function ObjectFields({ scene, object }: { scene: Scene; object: number }): ReactNode {
  const { types } = useSession((session) => session.stock);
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
      <NumberRow
        name="Heading"
        unit="°"
        value={compassPoint(headingRad)}
        min={0}
        max={360}
        whole
        onCommit={(heading) => set('heading')(heading % 360)}
      />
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
