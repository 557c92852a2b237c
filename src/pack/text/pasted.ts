const PASTED: readonly (readonly [RegExp, string])[] = [
  [/\u00a0/, 'a no-break space'],
  [/[\u2018\u2019\u201c\u201d]/, 'a curly quotation mark'],
  [/^```/, 'a Markdown code fence'],
];

/** Names a character on a faulty line that came with pasted text and is hard to see. Empty if there is none. */
export function pastingHint(line: string): string {
  const found = PASTED.find(([pattern]) => pattern.test(line));
  return found ? ` The line holds ${found[1]}.` : '';
}
