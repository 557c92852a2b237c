// `string.format`, with the conversions of C's `printf` that Lua allows.
import type { Call } from '../vm/call';
import { Tag } from '../vm/cell';
import { MIN_INTEGER, unsigned } from '../vm/integer';
import { exactOf, exponentNotation, fixedNotation, generalNotation, signOf } from '../vm/numeral';
import { FLOAT_FORMAT_COST } from '../vm/operators';
import { Surcharge } from '../vm/surcharges';
import { addressOf, display, hashOf } from './display';

interface Directive {
  flags: string;
  width: number;
  precision: number | undefined;
  conversion: string;
}

/** What may stand between `%` and each conversion. */
const MODIFIERS: [conversions: string, allowed: RegExp][] = [
  ['cp', /^(-*)([1-9]\d?)?$/],
  ['s', /^(-*)([1-9]\d?)?(\.\d{0,2})?$/],
  ['di', /^([-+0 ]*)([1-9]\d?)?(\.\d{0,2})?$/],
  ['u', /^([-0]*)([1-9]\d?)?(\.\d{0,2})?$/],
  ['oxX', /^([-#0]*)([1-9]\d?)?(\.\d{0,2})?$/],
  ['aAeEfgG', /^([-+ #0]*)([1-9]\d?)?(\.\d{0,2})?$/],
];

const MAX_MODIFIERS = 20;
const DIRECTIVE_COST = 5;

export function format(call: Call): void {
  const template = call.bytes(1);
  let index = 1;
  let size = 0;
  call.chargeScan(template);
  let result = '';
  let copied = 0;
  for (let at = template.indexOf('%'); at >= 0; at = template.indexOf('%', copied)) {
    result += template.slice(copied, at);
    if (template[at + 1] === '%') {
      result += '%';
      copied = at + 2;
      continue;
    }
    let end = at + 1;
    while (end < template.length && '-+ #0123456789.'.includes(template[end])) end++;
    const modifiers = template.slice(at + 1, end);
    copied = end + 1;
    if (++index > call.count) call.argumentError(index, 'no value');
    if (modifiers.length > MAX_MODIFIERS) call.fail('invalid format (too long)');
    call.charge(DIRECTIVE_COST);
    call.surcharge(Surcharge.directive, 'formatting');
    const text = convert(call, index, template.slice(at, copied), modifiers, template.charAt(end));
    call.thread.l_G.checkLength((size += text.length));
    result += text;
  }
  call.pushBytes(result + template.slice(copied));
}

function convert(call: Call, index: number, whole: string, modifiers: string, conversion: string): string {
  if (conversion === 'q') {
    return modifiers ? call.fail("specifier '%q' cannot have modifiers") : literal(call, index);
  }
  if (whole === '%s') return display(call, call.cell(index));
  if (whole === '%d') return String(call.exactInteger(index));
  const allowed = conversion && MODIFIERS.find(([conversions]) => conversions.includes(conversion))?.[1];
  if (!allowed) return call.failWithBytes(`invalid conversion '${whole}' to 'format'`);
  const parse = (): Directive => {
    const [, flags, width, precision] =
      allowed.exec(modifiers) ?? call.fail(`invalid conversion specification: '${whole}'`);
    return {
      flags,
      conversion,
      width: Number(width ?? 0),
      precision: precision ? Number(precision.slice(1)) : undefined,
    };
  };

  if (conversion === 'c')
    return pad(parse(), '', String.fromCharCode(Number(unsigned(call.exactInteger(index)) & 255n)));
  if (conversion === 'p') return pad(parse(), '', pointer(call, index));
  if (conversion === 's') {
    const bytes = display(call, call.cell(index));
    call.thread.l_G.chargeBytes(bytes.length);
    if (bytes.includes('\0')) call.argumentError(index, 'string contains zeros');
    const directive = parse();
    return pad(directive, '', bytes.slice(0, directive.precision));
  }
  if ('diuoxX'.includes(conversion)) {
    const integer = call.exactInteger(index);
    return formatInteger(BigInt(integer), parse());
  }
  const float = call.number(index);
  call.charge(FLOAT_FORMAT_COST);
  call.surcharge(Surcharge.floatAsText, 'formatting');
  return formatFloat(float, parse());
}

function pad({ flags, width }: Directive, prefix: string, body: string, withZeros = false): string {
  if (flags.includes('-')) return (prefix + body).padEnd(width);
  return withZeros ? prefix + body.padStart(width - prefix.length, '0') : (prefix + body).padStart(width);
}

function plusOf(flags: string): string {
  return flags.includes('+') ? '+' : flags.includes(' ') ? ' ' : '';
}

function formatInteger(integer: bigint, directive: Directive): string {
  const { flags, precision, conversion } = directive;
  const isNegative = integer < 0 && 'di'.includes(conversion);
  const magnitude = isNegative ? -integer : unsigned(integer);
  const radix = conversion === 'o' ? 8 : 'xX'.includes(conversion) ? 16 : 10;
  let digits = (precision === 0 && magnitude === 0n ? '' : magnitude.toString(radix)).padStart(
    precision ?? 0,
    '0',
  );
  let prefix = isNegative ? '-' : plusOf(flags);
  if (flags.includes('#') && radix === 8 && digits[0] !== '0') digits = `0${digits}`;
  if (flags.includes('#') && radix === 16 && magnitude !== 0n) prefix = '0x';
  const text = pad(directive, prefix, digits, flags.includes('0') && precision === undefined);
  return conversion === 'X' ? text.toUpperCase() : text;
}

function formatFloat(float: number, directive: Directive): string {
  const { flags, precision, conversion } = directive;
  const style = conversion.toLowerCase();
  const magnitude = Math.abs(float);
  const sign = signOf(float) || plusOf(flags);
  let text: string;
  if (Number.isFinite(float)) {
    let digits: string;
    if (style === 'a') digits = hexadecimalNotation(magnitude, precision);
    else if (style === 'e') digits = exponentNotation(magnitude, precision ?? 6);
    else if (style === 'f') digits = fixedNotation(magnitude, precision ?? 6);
    else digits = generalNotation(magnitude, (precision ?? 6) || 1, flags.includes('#'));
    if (flags.includes('#') && !digits.includes('.')) digits = digits.replace(/^\d+/, '$&.');
    text = pad(directive, style === 'a' ? `${sign}0x` : sign, digits, flags.includes('0'));
  } else {
    text = pad(directive, sign, magnitude === Infinity ? 'inf' : 'nan');
  }
  return style === conversion ? text : text.toUpperCase();
}

/** `%a`, without its sign and "0x". */
function hexadecimalNotation(magnitude: number, precision?: number): string {
  const [bits] = new BigUint64Array(Float64Array.of(magnitude).buffer);
  const biased = Number(bits >> 52n);
  let mantissa = BigInt.asUintN(52, bits) | (biased === 0 ? 0n : 1n << 52n);
  const kept = Math.min(precision ?? 13, 13);
  const dropped = BigInt(4 * (13 - kept));
  // Rounds half to even.
  if (dropped > 0)
    mantissa = (mantissa + (1n << (dropped - 1n)) - 1n + ((mantissa >> dropped) & 1n)) >> dropped;
  const digits = mantissa.toString(16).padStart(kept + 1, '0');
  const fraction =
    precision === undefined ? digits.slice(1).replace(/0+$/, '') : digits.slice(1).padEnd(precision, '0');
  const power = magnitude === 0 ? 0 : Math.max(biased, 1) - 1023;
  return `${digits[0]}${fraction && `.${fraction}`}p${power < 0 ? '' : '+'}${power}`;
}

function pointer(call: Call, index: number): string {
  const { type, value } = call.cell(index);
  if (type === Tag.STRING) {
    call.chargeScan(value as string);
    return `0x5700${hashOf(value as string)
      .toString(16)
      .padStart(8, '0')}`;
  }
  return (type & 15) >= Tag.TABLE ? addressOf(call, value as { id: number }) : '(null)';
}

/** `%q`: source text that reads back as the same value. */
function literal(call: Call, index: number): string {
  const cell = call.cell(index);
  switch (cell.type) {
    case Tag.STRING:
      call.charge(2 * (cell.value as string).length);
      return `"${(cell.value as string).replace(/["\\]|[^ -~\x80-\xff]/g, escapeByte)}"`;
    case Tag.FLOAT:
      if (Number.isNaN(cell.number)) return '(0/0)';
      return (
        signOf(cell.number) +
        (Number.isFinite(cell.number) ? `0x${hexadecimalNotation(Math.abs(cell.number))}` : '1e9999')
      );
    case Tag.INTEGER:
    case Tag.WIDE:
      return exactOf(cell) === MIN_INTEGER ? '0x8000000000000000' : String(exactOf(cell));
    case Tag.NIL:
    case Tag.BOOLEAN:
      return display(call, cell);
    default:
      return call.argumentError(index, 'value has no literal form');
  }
}

function escapeByte(byte: string, at: number, bytes: string): string {
  if ('"\\\n'.includes(byte)) return `\\${byte}`;
  return `\\${String(byte.charCodeAt(0)).padStart(/\d/.test(bytes[at + 1] ?? '') ? 3 : 0, '0')}`;
}
