// Numbers to text and back, digit for digit as Lua and the C library do it.
import { cellOf, fillInteger, Tag } from './cell';
import type { Cell } from './fengari';
import { integerOfFloat, MAX_INTEGER, MIN_INTEGER, type Integer, wrap } from './integer';

const SPACES = ' \t\n\v\f\r';
const DECIMAL_INTEGER = /^[-+]?\d+$/;
const DECIMAL_FLOAT = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
const HEXADECIMAL = /^([-+]?)0x(?=\.?[\da-f])([\da-f]*)(?:(\.)([\da-f]*))?(?:p([-+]?\d+))?$/i;

export function trimSpaces(bytes: string): string {
  let start = 0;
  let end = bytes.length;
  while (start < end && SPACES.includes(bytes[start])) start++;
  while (start < end && SPACES.includes(bytes[end - 1])) end--;
  return bytes.slice(start, end);
}

/** The integer or float that a string spells, if it spells one. */
export function parseNumeral(bytes: string): Cell | undefined {
  const numeral = trimSpaces(bytes);
  if (DECIMAL_INTEGER.test(numeral)) {
    const rough = Number(numeral);
    if (Number.isSafeInteger(rough)) return cellOf(Tag.INTEGER, rough + 0);
    const exact = Math.abs(rough) < 1e19 ? BigInt(numeral) : undefined;
    if (exact !== undefined && exact >= MIN_INTEGER && exact <= MAX_INTEGER) return cellOf(Tag.WIDE, exact);
  }
  if (DECIMAL_FLOAT.test(numeral)) return cellOf(Tag.FLOAT, Number(numeral));

  const match = HEXADECIMAL.exec(numeral);
  if (!match) return undefined;
  const [, sign, whole, point, fraction = '', exponent] = match;
  if (!point && !exponent) {
    const magnitude = BigInt(`0x${whole.slice(-16)}`);
    return fillInteger(cellOf(), wrap(sign === '-' ? -magnitude : magnitude));
  }
  const digits = (whole + fraction).replace(/^0+/, '');
  const kept = digits.slice(0, 30);
  const power = Number(exponent ?? 0) + 4 * (digits.length - kept.length - fraction.length);
  const magnitude = scaleByPowerOfTwo(Number(BigInt(`0x0${kept}`)), power);
  return cellOf(Tag.FLOAT, sign === '-' ? -magnitude : magnitude);
}

/** A number, or a string that spells one, as a number. */
export function toNumber(cell: Cell): Cell | undefined {
  if ((cell.type & 15) === Tag.FLOAT) return cell;
  return cell.type === Tag.STRING ? parseNumeral(cell.value as string) : undefined;
}

export function floatOf(number: Cell): number {
  return number.type === Tag.WIDE ? Number(number.value) : number.number;
}

/** A number in the form that compares exactly. */
export function exactOf(number: Cell): Integer {
  return number.type === Tag.WIDE ? (number.value as bigint) : number.number;
}

export function integerOf(number: Cell): Integer | undefined {
  return number.type === Tag.FLOAT ? integerOfFloat(number.number) : exactOf(number);
}

const bits = new DataView(new ArrayBuffer(8));

function powerOfTwo(power: number): number {
  bits.setUint32(0, (power + 1023) << 20);
  bits.setUint32(4, 0);
  return bits.getFloat64(0);
}

/** C's `ldexp`. */
export function scaleByPowerOfTwo(x: number, power: number): number {
  let rest = Math.max(-2200, Math.min(2200, power));
  for (; rest > 1023; rest -= 1023) x *= powerOfTwo(1023);
  // Stopping 53 bits short of the subnormals leaves the only rounding to the last step.
  for (; rest < -1022; rest += 969) x *= powerOfTwo(-969);
  return x * powerOfTwo(rest);
}

/** C's `frexp`: a mantissa in [0.5, 1) and its power of two. */
export function splitFloat(x: number): [mantissa: number, power: number] {
  if (x === 0 || !Number.isFinite(x)) return [x, 0];
  const lift = Math.abs(x) < 1e-300 ? 64 : 0;
  bits.setFloat64(0, x * powerOfTwo(lift));
  const power = ((bits.getUint32(0) >>> 20) & 0x7ff) - 1022 - lift;
  return [scaleByPowerOfTwo(x, -power), power];
}

// JavaScript rounds an exact tie up, and C to the even digit. The next three take a finite magnitude.

/** `%f` */
export function fixedNotation(x: number, decimals: number): string {
  if (x >= 1e21) return BigInt(x) + (decimals > 0 ? `.${'0'.repeat(decimals)}` : '');
  if (decimals < 100 && scaleByPowerOfTwo(x, decimals + 1) % 2 === 1) {
    const cut = x.toFixed(decimals + 1).replace(/\.?5$/, '');
    if (/[02468]$/.test(cut)) return cut;
  }
  return x.toFixed(Math.min(decimals, 100)) + '0'.repeat(Math.max(decimals - 100, 0));
}

/** `%e` */
export function exponentNotation(x: number, decimals: number): string {
  let text = x.toExponential(decimals);
  const longer = x.toExponential(decimals + 1);
  if (/[02468]\.?5e/.test(longer) && /^0*e/.test(x.toExponential(100).slice(decimals + 3))) {
    text = longer.replace(/\.?5e/, 'e');
  }
  return text.replace(/(?<=e[-+])\d$/, '0$&');
}

/** `%g` */
export function generalNotation(x: number, digits: number, keepZeros = false): string {
  const scientific = exponentNotation(x, digits - 1);
  const power = Number(scientific.slice(scientific.indexOf('e') + 1));
  const text = power < -4 || power >= digits ? scientific : fixedNotation(x, digits - 1 - power);
  return keepZeros || !text.includes('.') ? text : text.replace(/\.?0*(?=e|$)/, '');
}

/** NaN has a sign in C, which JavaScript hides. That of `0/0` on x86 is negative. */
export function signOf(x: number): '-' | '' {
  return x > 0 || Object.is(x, 0) ? '' : '-';
}

export function formatFloat(x: number): string {
  const magnitude = Math.abs(x);
  if (!Number.isFinite(x)) return signOf(x) + (magnitude === Infinity ? 'inf' : 'nan');
  // The shortest form is Lua's too, while it has at most 15 digits and no exponent.
  let text = String(magnitude);
  if (text.length > 15 || magnitude < 1e-4 || magnitude >= 1e15) {
    text = generalNotation(magnitude, 15);
    if (Number(text) !== magnitude) text = generalNotation(magnitude, 17);
  }
  return signOf(x) + (/[.e]/.test(text) ? text : `${text}.0`);
}

export function formatNumber(number: Cell): string {
  return number.type === Tag.FLOAT ? formatFloat(number.number) : String(exactOf(number));
}
