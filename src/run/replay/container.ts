// A .sortie file is one line of text, "SORTIE <version> <length> <hash>", and then deflated JSON.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { deflateSync, inflateSync } from 'fflate';
import { decodeUtf8, encodeUtf8, withoutTies } from '../../pack';
import { UnusableInput } from '../spec';
import { REPLAY_SCHEMA, type StoredReplay } from './schema';

const REPLAY_VERSION = 2;

/** Unpacked. */
const MAX_REPLAY_BYTES = 256 * 1024 * 1024;

const MARK = 'SORTIE ';
const LONGEST_HEADER = 128;

/** The first 128 bits of a SHA-256. */
export function hashOf(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes).subarray(0, 16));
}

export function isReplay(bytes: Uint8Array): boolean {
  return decodeUtf8(bytes.subarray(0, MARK.length)) === MARK;
}

export function packReplay(replay: StoredReplay): Uint8Array {
  const json = encodeUtf8(JSON.stringify(replay));
  if (json.length > MAX_REPLAY_BYTES)
    throw new UnusableInput('The replay is larger than the limit of 256 MB. Record a shorter run.');
  const body = deflateSync(json);
  const header = encodeUtf8(`${MARK}${REPLAY_VERSION} ${json.length} ${hashOf(body)}\n`);
  const file = new Uint8Array(header.length + body.length);
  file.set(header);
  file.set(body, header.length);
  return file;
}

function jsonOf(body: Uint8Array, length: number): unknown {
  try {
    // Inflating into a buffer of the stated length never takes more memory than that.
    return JSON.parse(decodeUtf8(inflateSync(body, { out: new Uint8Array(length) })));
  } catch (error) {
    throw new UnusableInput('The replay is damaged: it does not unpack.', { cause: error });
  }
}

function fromVersion1(replay: StoredReplay): StoredReplay {
  const packs = withoutTies(replay.packs, ({ bundled, loose }) => !bundled && !loose);
  return { ...replay, packs, spec: { ...replay.spec, version1: true } };
}

/** The one door for a replay file of any version. Throws `UnusableInput` with the reason if it cannot be used. */
export function unpackReplay(file: Uint8Array): StoredReplay {
  if (!isReplay(file)) throw new UnusableInput('This is not a Sortie replay.');
  const [header] = decodeUtf8(file.subarray(0, LONGEST_HEADER)).split('\n');
  const [, version, length, hash] = header.split(' ');
  if (Number(version) > REPLAY_VERSION) {
    throw new UnusableInput(
      `The replay is of version ${Number(version)}, from a newer Sortie. This one reads up to version ${REPLAY_VERSION}.`,
    );
  }
  const body = file.subarray(header.length + 1);
  if (!(Number(version) >= 1) || hash !== hashOf(body)) {
    throw new UnusableInput('The replay is incomplete or has been altered: its checksum does not match.');
  }
  if (Number(length) > MAX_REPLAY_BYTES)
    throw new UnusableInput('The replay is larger than the limit of 256 MB.');
  const result = REPLAY_SCHEMA.safeParse(jsonOf(body, Number(length)));
  if (result.success) return version === '1' ? fromVersion1(result.data) : result.data;
  const [{ path, message }] = result.error.issues;
  throw new UnusableInput(`The replay is damaged, at ${path.join('.')}: ${message}.`);
}
