import type { ReactNode } from 'react';
import { AGAINST_A_FOE, WITH_A_FRIEND } from '../inspector/aimed-controllers';
import { usePacks } from '../stores/packs';
import { chooseController } from './actions';
import { idsByIndex } from './casting';
import { ChoiceRow, TextRow } from './fields';
import type { Scene } from './scene';
import type { EntityType } from './services';
import { useSession } from './session';

/** An option that is not a value. No `ai:` line starts with a line break. */
const ROUTE = '\nroute';

/** `ai:` lines for the built-in controllers, with their names. A mission's line can name only an earlier object. */
function builtInLines({ mission }: Scene, object: number, flies: boolean): [line: string, name: string][] {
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

export function ControllerRows({
  scene,
  object,
  type,
}: {
  scene: Scene;
  object: number;
  type?: EntityType;
}): ReactNode {
  const { scripts } = useSession((session) => session.stock);
  const packs = usePacks((state) => state.packs);
  const { ai, route } = scene.mission.objects[object];
  // The catalog lists modules too, and the packs' own lists reach scripts that this mission cannot.
  const entryPoints = new Set(
    packs.flatMap((pack) => pack.scripts.map(({ name }) => name.replace(/^.*:/, ''))),
  );
  const lines = scripts
    .filter((name) => entryPoints.has(name) || name.startsWith('builtin:'))
    .map((name) => `lua ${name}`);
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
      {!route && line && !line.startsWith('lua ') && (
        <TextRow name="Arguments" value={line} onCommit={(next) => chooseController(object, next)} />
      )}
    </>
  );
}
