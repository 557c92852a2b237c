// What a run says, before its first tick, about where its files came from.
import { hiddenFiles, type Library, type LoadProblem, loadProblems, type PackFile } from '../../pack';
import { scriptOf, Scripts } from '../../script';
import { lineOf, type World } from '../../sim';
import type { Watcher } from './watcher';

/** A tournament starts the same mission hundreds of times, and the answers depend only on the files. */
const answers = new WeakMap<Library, Map<string, unknown>>();

function once<T>(library: Library, key: readonly unknown[], ask: () => T): T {
  const known = answers.get(library) ?? new Map<string, unknown>();
  answers.set(library, known);
  const text = JSON.stringify(key);
  if (!known.has(text)) known.set(text, ask());
  return known.get(text) as T;
}

function missionFile(world: World): PackFile {
  const { pack, file } = world.stage.mission.source;
  return { pack: Scripts.of(world).library.pack(pack)!, path: file };
}

function runningScripts(world: World): PackFile[] {
  const { library } = Scripts.of(world);
  return world.entities.flatMap(({ controller }) => {
    const script = scriptOf(controller)?.status.script;
    return script ? [{ pack: library.pack(script.pack)!, path: script.path }] : [];
  });
}

/** What the game could not find or load of a run that is about to start; nothing, unless the rule is in force. */
export function loadProblemsOf(world: World): readonly LoadProblem[] {
  if (!world.stage.rules.scriptLoading) return [];
  const { library } = Scripts.of(world);
  const roots = [missionFile(world), ...runningScripts(world)];
  const key = ['loading', ...new Set(roots.map(({ pack, path }) => `${pack.id}/${path}`))];
  return once(library, key, () => loadProblems(library, roots[0].pack, roots));
}

/** One finding for each file, however much is wrong with it. */
export const scriptLoading: Watcher = {
  kind: 'script-loading',
  begin(world) {
    const files = new Map<string, LoadProblem[]>();
    for (const problem of loadProblemsOf(world)) {
      const key = `${problem.pack}/${problem.file}`;
      if (!files.has(key)) files.set(key, []);
      files.get(key)!.push(problem);
    }
    return Array.from(files.values(), ([first, ...rest]) => ({
      text: first.text + (rest.length > 0 ? ` \`sortie check\` lists ${rest.length} more in this file.` : ''),
      cause: first.cause,
      cure: first.cure,
      source: lineOf(first),
      rule: 'scriptLoading' as const,
    }));
  },
};

/** A sentence for each file that another pack's priority hides from a run that is about to start. */
export function hiddenFileWarnings(world: World): string[] {
  const { library } = Scripts.of(world);
  const mission = missionFile(world);
  const running = runningScripts(world);
  const triggerLines = world.stage.mission.triggers.map(({ source }) => source.line);
  const hidden = once(library, ['hidden', mission.pack.id, mission.path], () =>
    hiddenFiles(library, mission),
  );
  return hidden
    .filter(({ use, used }) => {
      // A script that is named may still not fly, since a person or the mission can give its object another.
      if (use?.kind !== 'script') return true;
      const isSpawned = use.place.file === mission.path && triggerLines.includes(use.place.line);
      return isSpawned || running.some(({ pack, path }) => pack === used.pack && path === used.path);
    })
    .map(({ hidden, used }) => {
      const [high, low] = [used, hidden].map(({ pack }) => pack.manifest.priority);
      const reason = hidden.pack.bundled
        ? 'your packs come before the bundled ones'
        : high > low
          ? `its priority is higher (${high} to ${low})`
          : 'it was loaded later';
      return `${used.pack.id}/${used.path} is used in place of ${hidden.pack.id}/${hidden.path}, because ${reason}.`;
    });
}
