import { didYouMean } from '../../pack';
import type { Controller } from '../controller';
import type { Entity } from '../entity';
import type { World } from '../world';
import { BUILTIN_CONTROLLERS } from './builtins';
import { BadLine, Words } from './words';

export type LineResult = { readonly controller: Controller } | { readonly problem: string };

/** The script that a line names, as `lua patrol` and `builtin:fighter` do; null for any other line. */
export function scriptOfLine(line: string): string | null {
  const [name, script] = line.trim().split(/\s+/);
  return name === 'lua' ? (script ?? null) : name.startsWith('builtin:') ? name : null;
}

/** The controller that an `ai:` line asks for, or why there is none. Surplus words are ignored. */
export function controllerFromLine(line: string, self: Entity, world: World): LineResult {
  const script = scriptOfLine(line);
  if (script !== null) {
    const controller = world.scripts.attach(script, self, world);
    return controller ? { controller } : { problem: `no script is named "${script}"` };
  }

  const [name, ...rest] = line.trim().split(/\s+/);
  const builtin = BUILTIN_CONTROLLERS.find((each) => each.name === name);
  if (!builtin) return { problem: whyUnknown(name, world) };
  try {
    return { controller: builtin.create(new Words([name, ...rest].join(' '), rest, world), self, world) };
  } catch (error) {
    if (error instanceof BadLine) return { problem: `${error.message}. Usage: ${name} ${builtin.usage}` };
    throw error;
  }
}

function whyUnknown(name: string, { stage }: World): string {
  if (name === '') return 'the line is empty';
  if (name === 'lua') return "the script's name is missing. Usage: lua name";
  if (stage.catalog.script(name)) return `"${name}" is a script: write "lua ${name}"`;
  const names = ['lua', ...BUILTIN_CONTROLLERS.map((each) => each.name)];
  return `no built-in controller is named "${name}".${didYouMean(name, names)}`;
}
