// Where a mission names an object by its id: in triggers, other objects, expectations, `vary`, wings and orders.
// Lists are edited from their ends, so that a removal moves nothing that is still to be edited.
import type { MissionFile } from './mission-file';
import { dataOf, type Path, removeValue, renameKey, setValue } from './yaml-edits';

/** The keys of an expectation or a variation that name objects or sides. */
const WHO_KEYS = ['alive', 'dead', 'by', 'kills', 'of', 'to', 'no_script_error', 'between'];

/** The new id, or null if the object is going. */
type NextId = string | null;

function entriesOf(value: unknown): [string, unknown][] {
  return typeof value === 'object' && value !== null ? Object.entries(value) : [];
}

function valueAt(text: string, path: Path): unknown {
  return path.reduce<unknown>(
    (value, step) => (value as Record<string, unknown> | null)?.[step],
    dataOf(text),
  );
}

/** The places of a value that may be one item or a list, the last first. */
function itemsAt(path: Path, value: unknown): [Path, unknown][] {
  if (!Array.isArray(value)) return value === undefined ? [] : [[path, value]];
  return value.map((item, index): [Path, unknown] => [[...path, index], item]).reverse();
}

/** `owner` is what goes if the object does. */
function replaced(text: string, path: Path, value: NextId, owner = path): string {
  return value === null ? removeValue(text, owner) : setValue(text, path, value);
}

function rekeyed(text: string, path: Path, next: NextId): string {
  if (valueAt(text, path) === undefined) return text;
  return next === null ? removeValue(text, path) : renameKey(text, path, next);
}

/** An entry that would be left with nobody, or a pair with only one, goes whole. */
function inEntries(text: string, section: 'expect' | 'vary', id: string, next: NextId): string {
  for (const [path, entry] of itemsAt([section], valueAt(text, [section]))) {
    const lists = entriesOf(entry)
      .filter(([key]) => WHO_KEYS.includes(key))
      .map(([key, value]) => ({ key, items: itemsAt([...path, key], value) }))
      .filter(({ items }) => items.some(([, name]) => String(name) === id));
    if (next === null && lists.some(({ key, items }) => key === 'between' || items.length === 1)) {
      text = removeValue(text, path);
      continue;
    }
    for (const [place, name] of lists.flatMap(({ items }) => items))
      if (String(name) === id) text = replaced(text, place, next);
    if (entriesOf(entry).some(([key]) => key === 'runs'))
      text = rekeyed(text, [...path, 'runs', 'ai', id], next);
  }
  return text;
}

/** The skills and orders that are given to an object or a wing, and the orders that are aimed at it. */
function inOrders(text: string, name: string, next: NextId): string {
  for (const section of ['skill', 'orders']) text = rekeyed(text, ['data', section, name], next);
  for (const [who, orders] of entriesOf(valueAt(text, ['data', 'orders']))) {
    const all = itemsAt(['data', 'orders', who], orders);
    const aimed = all.filter(([, order]) => String((order as { target?: unknown } | null)?.target) === name);
    if (next === null && aimed.length > 0 && aimed.length === all.length)
      text = removeValue(text, ['data', 'orders', who]);
    else for (const [path] of aimed) text = replaced(text, [...path, 'target'], next, path);
  }
  return text;
}

/** A wing goes with its last member. */
function inWings(text: string, id: string, next: NextId): string {
  for (const [wing, members] of entriesOf(valueAt(text, ['data', 'wings']))) {
    const all = itemsAt(['data', 'wings', wing], members);
    const own = all.filter(([, member]) => String(member) === id);
    if (next === null && own.length > 0 && own.length === all.length)
      text = inOrders(removeValue(text, ['data', 'wings', wing]), wing, null);
    else for (const [path] of own) text = replaced(text, path, next);
  }
  return text;
}

/** The mission's text with every mention of an object changed to its next id or, if it has none, taken out. */
export function renameMentions({ text, mission, written }: MissionFile, id: string, next: NextId): string {
  for (const [index, { condition }] of [...mission.triggers.entries()].reverse()) {
    const path = ['triggers', index];
    const action = String(written.triggers?.[index].do);
    const words = /^order\s/.test(action) ? action.split(/\s+/) : [];
    // `order WHO VERB TARGET`
    const names = (word: string, place: number) => word === id && (place === 1 || place === 3);
    const awaited = condition.kind === 'destroy' && condition.id === id;
    if (next === null) {
      if (awaited || words.some(names)) text = removeValue(text, path);
      continue;
    }
    if (awaited) text = setValue(text, [...path, 'on'], `destroy(${next})`);
    if (words.some(names))
      text = setValue(
        text,
        [...path, 'do'],
        words.map((word, place) => (names(word, place) ? next : word)).join(' '),
      );
  }
  written.objects.forEach((keys, index) => {
    for (const key of ['docked', 'bay'])
      if (String(keys[key]) === id) text = replaced(text, ['objects', index, key], next);
  });
  // A director's own keys, such as `patient: alpha1`. What it would do without one is not known, so they stay.
  for (const [key, value] of entriesOf(written.data))
    if (value === id && next !== null) text = setValue(text, ['data', key], next);
  text = inEntries(inEntries(text, 'expect', id, next), 'vary', id, next);
  return inOrders(inWings(text, id, next), id, next);
}
