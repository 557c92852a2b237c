import { RULES } from '../../src/sim';
import { table } from './markdown';

const [START, END] = [
  '<!-- From src/sim/world/rules.ts, by npm run generate -->',
  '<!-- End of the table -->',
];

/** The page of differences, with its table of rules made anew. */
export function withRulesTable(page: string): string {
  const rows = Object.values(RULES).map(({ name, published, game }) => [`\`${name}\``, published, game]);
  return `${page.slice(0, page.indexOf(START))}${START}\n\n${table(['Rule', '`published`', '`game`'], rows)}\n\n${page.slice(page.indexOf(END))}`;
}
