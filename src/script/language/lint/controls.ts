import { type Analysis, type Expression, type Identifier, isTarget, sourceOf } from '../../../lua/analysis';
import { CONTROLS } from '../environment';

export interface ControlSetting {
  key: Identifier;
  value?: Expression;
  /** The table is known to be given as controls, rather than only looking like them. */
  certain: boolean;
}

/** Every key that a script sets in a control table, in its constructor or afterwards. */
export function* controlSettings(analysis: Analysis): Iterable<ControlSetting> {
  const { file, expectations } = analysis;
  const isControls = (table: Expression) => {
    const type = analysis.typeOf(table);
    return type === CONTROLS || (type?.kind === 'table' && type.expected?.() === CONTROLS);
  };
  for (const table of file.all('table')) {
    if (!isControls(table)) continue;
    const certain = expectations.of(table) === CONTROLS;
    for (const { name, value } of table.fields) if (name) yield { key: name, value, certain };
  }
  for (const member of file.all('member')) {
    if (!isTarget(member) || !isControls(member.object)) continue;
    const source = sourceOf(member);
    const certain = analysis.typeOf(member.object) === CONTROLS;
    yield { key: member.name, value: source?.result === 0 ? source.value : undefined, certain };
  }
}
