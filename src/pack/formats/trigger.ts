import * as z from 'zod';
import type { TriggerCondition, TriggerDef } from '../defs';
import { didYouMean } from '../near-name';
import type { Document } from '../text/document';
import type { Path } from '../text/schema';
import { checkKnown } from './mission-text';

const words = z.string().trim().min(1);

export const triggerSchema = z.object({ on: words, do: words });

export function triggerOf(
  document: Document,
  at: Path,
  keys: z.output<typeof triggerSchema>,
  objects: ReadonlySet<string>,
): TriggerDef {
  const condition = conditionOf(document, [...at, 'on'], keys.on, objects);
  return Object.freeze({ source: document.place([...at, 'do']), on: keys.on, condition, action: keys.do });
}

function conditionOf(
  document: Document,
  at: Path,
  text: string,
  objects: ReadonlySet<string>,
): TriggerCondition {
  if (text === 'mission_start') return { kind: 'mission_start' };
  const [name] = text.split('(', 1);
  if (name === text || (name !== 'timer' && name !== 'destroy')) {
    const hint = didYouMean(name, ['mission_start', 'timer', 'destroy']);
    document.warn(
      at,
      `"${text}" never fires: a condition is mission_start, timer(seconds) or destroy(id).${hint}`,
    );
    return { kind: 'never' };
  }
  const argument = /^\(([^()]*)\)$/.exec(text.slice(name.length))?.[1].trim();
  if (!argument)
    document.error(at, `Write ${name === 'timer' ? 'timer(seconds)' : 'destroy(id)'}, not "${text}".`);
  else if (name === 'destroy') {
    checkKnown(document, at, 'object', argument, objects);
    return { kind: 'destroy', id: argument };
  } else if (Number.isFinite(Number(argument))) return { kind: 'timer', seconds: Number(argument) };
  else document.warn(at, `"${text}" never fires: "${argument}" is not a number of seconds.`);
  return { kind: 'never' };
}
