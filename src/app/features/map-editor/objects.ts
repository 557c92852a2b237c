// Who is in a scene. Other parts of the file name objects, by id and by index, and are kept in step.
import type { WorldVector } from '../../../math';
import type { MissionDef } from '../../../pack';
import { AIMED_CONTROLLERS } from '../../inspector/built-in-lines';
import { renameMentions } from './mentions';
import { type MissionFile, parseMissionFile } from './mission-file';
import { move } from './placing';
import { insertItem, removeValue, setValue } from './yaml-edits';

/** What a copy does not share with its original. */
const PERSONAL_KEYS = ['player', 'route', 'docked', 'bay'];

/** Named for the colours in which the page draws the first five factions. */
const SIDE_NAMES = ['blue', 'red', 'green', 'gold', 'violet'];

/** Object ids by entity index: in file order, with player slots last. */
export function idsByIndex({ objects }: MissionDef): string[] {
  return objects.toSorted((a, b) => Number(a.player) - Number(b.player)).map(({ id }) => id);
}

/** Sets one key of an object or, for `undefined`, removes it. */
export function setKey(text: string, object: number, key: string, value: unknown): string {
  const path = ['objects', object, key];
  return value === undefined ? removeValue(text, path) : setValue(text, path, value);
}

/** Adds a copy of an object at the end, where it changes no other's index but a player slot's. */
export function addObject(scene: MissionFile, like: number, over: WorldVector): string {
  const { objects } = scene.mission;
  const stem = objects[like].id.replace(/\d+$/, '');
  let number = 2;
  while (objects.some(({ id }) => id === stem + number)) number++;
  const keys = Object.entries(scene.written.objects[like]).filter(([key]) => !PERSONAL_KEYS.includes(key));
  const copy = { ...Object.fromEntries(keys), id: stem + number };
  const added = parseMissionFile(insertItem(scene.text, ['objects'], objects.length, copy));
  return move(added, { object: objects.length }, over);
}

/** The triggers, expectations and orders that are about it go too, and a controller that was aimed at it. */
export function removeObject(scene: MissionFile, object: number): string {
  const { objects } = scene.mission;
  if (objects.length === 1) throw new Error('A mission needs at least one object.');
  const text = removeValue(renameMentions(scene, objects[object].id, null), ['objects', object]);
  return aimAgain(scene.mission, parseMissionFile(text));
}

export function renameObject(scene: MissionFile, object: number, id: string): string {
  return setKey(renameMentions(scene, scene.mission.objects[object].id, id), object, 'id', id);
}

/** A player slot can have no controller of its own. */
export function setPlayer(scene: MissionFile, object: number, player: boolean): string {
  const cleared = (player ? ['ai', 'route', 'crew'] : []).reduce(
    (text, key) => setKey(text, object, key, undefined),
    scene.text,
  );
  return aimAgain(scene.mission, parseMissionFile(setKey(cleared, object, 'player', player || undefined)));
}

/** An empty line leaves the object to its type's script. */
export function setController({ text }: MissionFile, object: number, line: string): string {
  return setKey(setKey(text, object, 'ai', line || undefined), object, 'route', undefined);
}

export function moveToNewSide({ text, mission: { sides } }: MissionFile, object: number): string {
  const names = [
    SIDE_NAMES[sides.length],
    ...SIDE_NAMES,
    ...sides.map((_, index) => `side${sides.length + index + 1}`),
  ];
  const side = names.find((name) => name && !sides.some(({ id }) => id === name));
  return setKey(insertItem(text, ['sides'], sides.length, side), object, 'side', side);
}

/** Keeps each built-in controller aimed at the same object after the indices have changed. */
function aimAgain(before: MissionDef, { text, mission }: MissionFile): string {
  const [earlier, now] = [idsByIndex(before), idsByIndex(mission)];
  mission.objects.forEach(({ ai }, object) => {
    const [name, target, ...rest] = ai?.line.split(/\s+/) ?? [];
    const id = AIMED_CONTROLLERS.includes(name) ? earlier[Number(target)] : undefined;
    if (id === undefined || now[Number(target)] === id) return;
    text = setKey(
      text,
      object,
      'ai',
      now.includes(id) ? [name, now.indexOf(id), ...rest].join(' ') : undefined,
    );
  });
  return text;
}
