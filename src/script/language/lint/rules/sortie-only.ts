import { Guards, type Name, raisesOnNil, type SourceFile } from '../../../../lua/analysis';
import type { Fix, Rule } from '../rule';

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
