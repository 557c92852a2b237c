const NUMBER = String.raw`-?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?`;

function literally(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, String.raw`\$&`);
}

/**
 * A script's text with a new default for one parameter. The default must be a number in the call, or a
 * constant that the same file sets to one. Null if it is anything else, which a person must then change.
 */
export function withDefault(text: string, name: string, value: number): string | null {
  // A comment may show a call as an example, so only what comes before any "--" on its line counts.
  const code = String.raw`^(?:(?!--).)*?`;
  const call = String.raw`(${code}\bparam\s*\(\s*(["'])${literally(name)}\2\s*,\s*)`;
  const direct = new RegExp(String.raw`${call}${NUMBER}(?=\s*,)`, 'gm');
  if (direct.test(text)) return text.replace(direct, (_, before: string) => `${before}${value}`);
  const constant = new RegExp(String.raw`${call}([A-Za-z_]\w*)\s*,`, 'm').exec(text)?.[3];
  const definition = new RegExp(
    String.raw`^(\s*(?:local\s+)?${constant}\s*(?:<const>\s*)?=\s*)${NUMBER}(?=[ \t]*(?:--.*)?\r?$)`,
    'm',
  );
  return constant && definition.test(text)
    ? text.replace(definition, (_, before: string) => `${before}${value}`)
    : null;
}
