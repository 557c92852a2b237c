const GROUPED = /^[-+]?[1-9]\d{0,2}([,\s'’]\d{3})+(\.\d*)?$/;

/** A number as people write it: "4,500" and "4 500" are thousands, "4,5" is a decimal, and "−" is a minus. Else NaN. */
export function readNumber(typed: string): number {
  const text = typed.trim().replace(/^[−–]/, '-');
  const plain = GROUPED.test(text) ? text.replace(/[,\s'’]/g, '') : text.replace(',', '.');
  return /^[-+]?[\d.]+(e[-+]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
}
