import type { Analysis, SourceFile } from '../../../../lua/analysis';
import { type Library, nearestName } from '../../../../pack';
import { ENVIRONMENT } from '../../environment';
import { hasHiddenGlobals } from '../clues';
import { type Finding, type Rule, suggesting } from '../rule';

const NAMES = [...ENVIRONMENT.entryPoints.keys()];
const NO_CONTROLLER = 'so the script has no working controller.';

export const entryPoint: Rule = {
  name: 'entry-point',
  summary: 'A script with no global `compute_control` or `ai_main`, or with both.',
  needsWholeFile: true,
  *check(analysis, library) {
    const { file, project } = analysis;
    const unused = file.assignedGlobals.has('ai_main') && file.assignedGlobals.get('compute_control');
    if (unused && file.globals.get('compute_control')!.length === 1) {
      yield {
        span: unused,
        severity: 'warning',
        message: "This is never called: a script with 'ai_main' runs that.",
      };
    }

    const defines = ({ file }: Analysis) => NAMES.some((name) => file.assignedGlobals.has(name));
    if (analysis.withModules().some(defines)) return;
    if (hasHiddenGlobals(analysis) && !nearMiss(file)) return;
    const flown = isFlown(file, library);
    const isModule =
      file.tree.body.statements.at(-1)?.kind === 'return' || project.requirersOf(analysis).length > 0;
    if (isModule && !flown) return;

    const finding = nearMiss(file) ?? {
      span: { start: 0, end: file.lines.endOf(1) },
      message: `Neither 'compute_control' nor 'ai_main' is defined, ${NO_CONTROLLER}`,
    };
    yield {
      ...finding,
      severity: (flown || finding.fix) && !hasHiddenGlobals(analysis) ? 'error' : 'warning',
    };
  },
};

function nearMiss(file: SourceFile): Omit<Finding, 'severity'> | undefined {
  for (const statement of file.tree.body.statements) {
    if (statement.kind !== 'function-declaration' || !NAMES.includes(statement.name.name)) continue;
    const fix = {
      title: 'Make it global',
      span: { start: statement.start, end: statement.value.start },
      text: '',
    };
    return {
      span: statement.name,
      message: `An entry point must be global. This is local, ${NO_CONTROLLER}`,
      fix,
    };
  }
  for (const [name, word] of file.assignedGlobals) {
    const near = nearestName(name, NAMES);
    if (near) return suggesting(near, word, `'${name}' is not an entry point, ${NO_CONTROLLER}`);
  }
  return undefined;
}

/** Whether a mission or an entity of its own pack names the script as a controller. */
function isFlown({ pack, path }: SourceFile, library: Library): boolean {
  const catalog = library.catalog(pack);
  const names = [
    ...library.missions
      .filter((mission) => mission.pack === pack)
      .flatMap(({ def }) => def?.objects ?? [])
      .map(({ ai }) => /^\s*lua\s+(\S+)/.exec(ai?.line ?? '')?.[1]),
    ...catalog.names('entity').map((id) => catalog.entity(id)?.aiScript),
  ];
  return names.some((name) => {
    const script = name ? catalog.script(name) : null;
    return script?.pack === pack && script.path === path;
  });
}
