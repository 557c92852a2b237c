import {
  type Analysis,
  ancestryOf,
  type Expression,
  Guards,
  isGlobal,
  isTarget,
  type Member,
  type Name,
  placeIn,
  raisesOnNil,
  REPLACEMENTS,
  type SourceFile,
  type TableType,
  variablesAt,
  WITHHELD,
} from '../../../lua/analysis';
import { type Library, nearestName } from '../../../pack';
import { ENVIRONMENT, STATE } from '../environment';
import { hasHiddenGlobals, isEverWritten, isProtected, likelyName, stateAt } from './clues';
import { type Finding, type Fix, replaceWith, type Rule, suggesting } from './rule';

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

export const missingModule: Rule = {
  name: 'missing-module',
  summary: 'A `require` that finds nothing, or only a bundled module that the game would not find.',
  *check({ file }, library) {
    for (const { call, name } of file.requirements) {
      const lookup = library.module(name.value, file.pack, false, /([^/]*)\.lua$/i.exec(file.path)?.[1]);
      if (lookup.script === null) {
        const fix = lookup.suggestion ? replaceWith(name, JSON.stringify(lookup.suggestion)) : undefined;
        yield { span: name, severity: isProtected(call) ? 'warning' : 'error', message: lookup.reason, fix };
      } else if (lookup.borrowed) {
        const message = `The game will not find "${name.value}", which is borrowed from the bundled pack "${lookup.script.pack}". Copy it in before you ship.`;
        yield { span: name, severity: 'note', message };
      }
    }
  },
};

export const undefinedName: Rule = {
  name: 'undefined-name',
  summary: 'A name that is neither a local, a part of the API, nor a global that some script sets.',
  needsWholeFile: true,
  *check(analysis) {
    const { file } = analysis;
    if (file.tree.variables.some(({ name }) => name === '_ENV')) return;
    let hidden: boolean | undefined;

    for (const [name, mentions] of file.globals) {
      if (analysis.global(name)) continue;
      hidden ??= hasHiddenGlobals(analysis);
      if (hidden && isEverWritten(analysis, name)) continue;
      const uses = mentions.filter((mention) => mention.kind === 'name');
      const guards = new Guards(uses);
      // A module may be given its globals by a script in another pack.
      const isWhole = !hidden && [...ENVIRONMENT.entryPoints.keys()].some((entry) => analysis.global(entry));

      for (const use of uses) {
        if (guards.covers(use)) continue;
        const finding = describe(analysis, use);
        if (raisesOnNil(use) || isRequiredArgument(analysis, use)) {
          yield { ...finding, severity: isWhole ? 'error' : 'warning' };
        } else if (!WITHHELD.has(name) && !REPLACEMENTS.has(name)) {
          // A switch such as `if DEBUG then` is there to be left unset.
          yield { ...finding, severity: finding.fix || use.parent?.kind === 'call' ? 'warning' : 'note' };
        }
      }
    }
  },
};

function describe(analysis: Analysis, use: Name): Omit<Finding, 'severity'> {
  const { file } = analysis;
  const { name } = use;
  if (WITHHELD.has(name)) return { span: use, message: `Scripts have no '${name}', here or in the game.` };
  const message = `'${name}' is not defined, so it is nil.`;
  const state = STATE.fields.has(name) ? stateAt(analysis, use) : undefined;
  if (state) return suggesting(`${state}.${name}`, use, message);

  const later = file.tree.body.statements
    .flatMap((statement) =>
      statement.kind === 'function-declaration'
        ? statement.name
        : statement.kind === 'declaration'
          ? statement.names
          : [],
    )
    .find((word) => word.name === name && word.start > use.start);
  if (later) {
    const line = file.lines.lineAt(later.start);
    return {
      span: use,
      message: `${message} The local on line ${line} must be declared above its first use.`,
    };
  }

  const inModule = [...ENVIRONMENT.globals.values()].find((module) => {
    const type = module.type();
    return (
      type?.kind === 'table' &&
      type.fields.has(name) &&
      use.parent?.kind === 'call' &&
      use.parent.callee === use
    );
  });
  const known = [
    ...variablesAt(file, use.start).map((variable) => variable.name),
    ...analysis.withModules().flatMap((module) => [...module.file.assignedGlobals.keys()]),
    ...ENVIRONMENT.globals.keys(),
  ];
  const near = REPLACEMENTS.get(name) ?? (inModule ? `${inModule.name}.${name}` : likelyName(name, known));
  return suggesting(near, use, message);
}

function isRequiredArgument(analysis: Analysis, use: Name): boolean {
  const call = use.parent;
  if (call?.kind !== 'call') return false;
  const invocation = analysis.expectations.invocationOf(call);
  const parameter = invocation?.parameters[placeIn(call.arguments, use)];
  if (!invocation?.type.native || !parameter) return false;
  return !parameter.optional && parameter.written !== 'boolean' && parameter.written !== 'any';
}

export const unknownField: Rule = {
  name: 'unknown-field',
  summary:
    "A field or function that the API's tables do not have, or a near miss of one in a module or class.",
  needsWholeFile: true,
  *check(analysis) {
    const unknown = new Map<string, Member[]>();
    for (const member of analysis.file.all('member')) {
      const { name } = member.name;
      if (analysis.typeOf(member.object)?.kind !== 'table' || analysis.bindingOf(member) || isTarget(member))
        continue;
      // Scripts hang their own fields on the tables that they are given.
      if (isEverWritten(analysis, name)) continue;
      if (unknown.has(name)) unknown.get(name)!.push(member);
      else unknown.set(name, [member]);
    }
    for (const members of unknown.values()) {
      const guards = new Guards(members);
      for (const member of members) {
        const finding = guards.covers(member) ? undefined : judge(analysis, member);
        if (finding) yield finding;
      }
    }
  },
};

function judge(analysis: Analysis, member: Member): Finding | undefined {
  const table = analysis.typeOf(member.object) as TableType;
  const { name } = member.name;
  const owner = table.name ?? analysis.file.textOf(member.object);
  const replacement = REPLACEMENTS.get(`${owner}.${name}`)?.split('.')[1];
  const near =
    replacement ??
    likelyName(
      name,
      ancestryOf(table).flatMap(({ fields }) => [...fields.keys()]),
    );
  const called = member.parent?.kind === 'call' && member.parent.callee === member;
  if (!table.closed && !(near && (called || table.name))) return undefined;

  // `math.atan2 or math.atan` suits every version of Lua.
  if (isLibrary(member.object) && member.parent?.kind === 'binary' && member.parent.operator === 'or')
    return undefined;
  const message = `'${owner}' has no ${called ? 'function' : 'field'} '${name}'.`;
  return {
    ...suggesting(near, member.name, message),
    severity: called && isLibrary(member.object) ? 'error' : 'warning',
  };
}

function isLibrary(object: Expression): boolean {
  return isGlobal(object) && ENVIRONMENT.globals.has(object.name);
}

export const sortieOnly: Rule = {
  name: 'sortie-only',
  summary: 'A use of `sortie` or `state.fuel_pct` that raises in the game, where they are nil.',
  *check(analysis) {
    const { file } = analysis;
    const standsIn = () => analysis.relatives().some((other) => other.file.assignedGlobals.has('sortie'));
    const names = (file.globals.get('sortie') ?? []).filter((mention) => mention.kind === 'name');
    const fields = file.all('member').filter((member) => {
      const owner = analysis.bindingOf(member)?.extension ? analysis.typeOf(member.object) : undefined;
      return owner?.kind === 'table' && owner.name === 'State';
    });

    const bySortie = new Guards(names);
    for (const name of names) {
      if (!raisesOnNil(name) || bySortie.covers(name) || standsIn()) continue;
      const message =
        "'sortie' is nil in the game, so this raises there. Test it first, or use the dev module.";
      yield { span: name, severity: 'warning', message, fix: guarding(file, name) };
    }
    const byEither = new Guards([...names, ...fields]);
    for (const field of fields) {
      if (!raisesOnNil(field) || byEither.covers(field)) continue;
      const message = `The game has no '${field.name.name}', so this raises there. Test it first.`;
      yield { span: field.name, severity: 'warning', message };
    }
  },
};

/** Wraps a call that is a whole statement. */
function guarding(file: SourceFile, name: Name): Fix | undefined {
  const statement = name.parent?.parent?.parent;
  if (statement?.kind !== 'expression' || statement.start !== name.start) return undefined;
  return {
    title: "Do it only where there is a 'sortie'",
    span: statement,
    text: `if sortie then ${file.textOf(statement)} end`,
  };
}
