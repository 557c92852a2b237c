// A link's fragment is "run=<version>.<length>.<data>". The data is deflated JSON in base64url, and then a
// checksum in hexadecimal, so that a link never ends in a sign that a chat program would leave out.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { base64urlnopad } from '@scure/base';
import { deflateSync, Inflate } from 'fflate';
import { decodeUtf8, encodeUtf8, withoutTies } from '../../pack';
import { UnusableInput } from '../spec';
import { type Link, LINK_SCHEMA } from './schema';

const LINK_VERSION = 2;

/** Firefox opens no longer address. */
export const MAX_LINK_CHARACTERS = 1024 * 1024;
const MAX_LINK_BYTES = 16 * 1024 * 1024;

/** The extension of a text file that holds a link. */
export const LINK_EXTENSION = '.sortielink';

const CHECKSUM_DIGITS = 8;
/** Deflate expands a thousandfold at most, so a bomb is caught within 1 MB of the limit. */
const INFLATE_STEP = 1024;
/** Room for the line breaks and percent signs that a link of the greatest length picks up on its way. */
const LONGEST_PASTE = 2 * MAX_LINK_CHARACTERS;

const START = /(?:^|#)run=+/;
const TOO_LONG = 'The link is longer than the limit of 1 MB.';
const TOO_LARGE = 'The link holds more than the limit of 16 MB.';

/** The first 32 bits of a SHA-256. It tells of accidents, and is no signature. */
function checksumOf(text: string): string {
  return bytesToHex(sha256(encodeUtf8(text))).slice(0, CHECKSUM_DIGITS);
}

/** The fragment, without its `#`. Throws `UnusableInput` for one that nobody could open. */
export function encodeLink(link: Link): string {
  const json = encodeUtf8(JSON.stringify(link));
  if (json.length > MAX_LINK_BYTES) throw new UnusableInput(TOO_LARGE);
  const fragment = fragmentOf(deflateSync(json, { level: 9 }));
  if (fragment.length > MAX_LINK_CHARACTERS) throw new UnusableInput(TOO_LONG);
  return fragment;
}

export function fragmentOf(deflated: Uint8Array): string {
  const body = base64urlnopad.encode(deflated);
  return `run=${LINK_VERSION}.${body.length + CHECKSUM_DIGITS}.${body}${checksumOf(body)}`;
}

/** Undoes what mail and chat do to a link: percent-encoding, once or more, wrapped lines and quote marks. */
function tidied(pasted: string): string {
  return pasted
    .replace(/%(?:25)*([0-9a-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/(?<!run)=\r?\n/g, '')
    .replace(/[^\w.#=-]/g, '');
}

/** Whether a text is meant as a link, sound or not. */
export function isLink(pasted: string): boolean {
  return START.test(tidied(pasted.slice(0, LONGEST_PASTE)));
}

function inflated(deflated: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate((chunk) => {
    if ((size += chunk.length) > MAX_LINK_BYTES) throw new UnusableInput(TOO_LARGE);
    chunks.push(chunk);
  });
  for (let at = 0; at < deflated.length; at += INFLATE_STEP)
    inflate.push(deflated.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= deflated.length);
  const bytes = new Uint8Array(size);
  chunks.reduce((at, chunk) => (bytes.set(chunk, at), at + chunk.length), 0);
  return bytes;
}

function jsonOf(body: string): unknown {
  try {
    return JSON.parse(decodeUtf8(inflated(base64urlnopad.decode(body))));
  } catch (cause) {
    throw cause instanceof UnusableInput
      ? cause
      : new UnusableInput('The link is damaged: it does not unpack.', { cause });
  }
}

/** The data, once it is known to be whole. Its stated length tells it from any words that follow. */
function bodyOf(pasted: string): { version: number; body: string } {
  if (pasted.length > LONGEST_PASTE) throw new UnusableInput(TOO_LONG);
  const fragment = tidied(pasted).split(START, 2).at(1);
  if (fragment === undefined) throw new UnusableInput('This is not a Sortie link: it has no "#run=".');
  const [, version, length, rest] = /^(\d*)\.?(\d*)(\..*)?/.exec(fragment)!;
  if (Number(version) > LINK_VERSION) {
    throw new UnusableInput(
      `The link is of version ${Number(version)}, from a newer Sortie. This one reads up to version ${LINK_VERSION}.`,
    );
  }
  if (Number(length) > MAX_LINK_CHARACTERS) throw new UnusableInput(TOO_LONG);
  const data = (rest ?? '').replace(/[.#=]/g, '').slice(0, Number(length));
  if (rest === undefined || data.length < Number(length)) {
    const count = rest === undefined ? '' : `: ${data.length} of its ${Number(length)} characters arrived`;
    throw new UnusableInput(
      `The link is incomplete${count}. Some programs cut long links, so ask for it as a file.`,
    );
  }
  const body = data.slice(0, -CHECKSUM_DIGITS);
  if (!(Number(version) >= 1) || checksumOf(body) !== data.slice(-CHECKSUM_DIGITS))
    throw new UnusableInput('The link is incomplete or has been altered: its checksum does not match.');
  return { version: Number(version), body };
}

/**
 * The one door for a link of any version: a whole address or its fragment, as it was pasted. Throws
 * `UnusableInput` with the reason if it cannot be used.
 */
export function decodeLink(pasted: string): Link {
  const { version, body } = bodyOf(pasted);
  const result = LINK_SCHEMA.safeParse(jsonOf(body));
  if (result.success && version === 1)
    return { ...result.data, packs: withoutTies(result.data.packs, ({ loose }) => !loose) };
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const { message } = issue.code === 'invalid_key' ? issue.issues[0] : issue;
  throw new UnusableInput(`The link is damaged, at ${issue.path.join('.').slice(0, 200)}: ${message}.`);
}
