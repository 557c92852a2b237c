import { RULES } from '../../src/script/language';
import { table } from './markdown';

/** The manual's page on lint, with a row for each rule. */
export function lintPage(): string {
  const rules = RULES.map(({ name, summary }) => [`\`${name}\``, summary]);
  return `# Lint and \`sortie check\`

Lint finds mistakes in a script before it flies. The [editor](page.md#the-editor) lints as you type. \`sortie check\` lints
every script of a pack, and validates its definitions, models and terrain as well.

\`\`\`sh
sortie check my-pack                   # a folder or a zip
sortie check my-pack --pack base-pack  # with a pack that it depends on
sortie check my-pack --all             # with every note
sortie check my-pack --json
\`\`\`

Each problem is one line, \`file:line:column: severity: message [rule]\`. Notes with no bearing on a flight, such as
those on missing textures, are counted on one line unless you add \`--all\`. \`--json\` always has them all, as
\`{ pack, errors, warnings, notes, problems: [{ file, line, column, severity, rule, message }] }\`, where \`file\` is
relative to the pack, and \`pack\` is null if its manifest is faulty.

${table(
  ['Severity', 'In a script', 'Exit status'],
  [
    ['error', 'It does not load, or this line raises when it runs.', '1'],
    ['warning', 'Probably a mistake.', '0'],
    ['note', 'Advice.', '0'],
  ],
)}

A path that is not a pack gives exit status 2.

## Rules

${table(['Rule', 'Finds'], [['`syntax`', 'Whatever Lua 5.5 refuses, in its words. It cannot be silenced.'], ...rules])}

In a file with a syntax error, lint reports only the problems above that error which do not depend on the rest of the
file. Each rule reports at most 200 problems in a file.

## Silencing a rule

\`\`\`lua
local truth = get_entity(1) -- sortie: allow ground-truth

-- sortie: allow y-as-altitude, flat-target
local aim = { x = 0, y = state.pos.y, z = 0 }

-- sortie: allow-file bank-to-turn
\`\`\`

A comment after code applies to that line, and a comment on a line of its own applies to the code below it.
\`allow-file\` applies to the whole file. The rule \`sortie-only\` is also satisfied by any test of \`sortie\`, such as
\`if sortie then\` or an \`assert(sortie)\` further up.`;
}
