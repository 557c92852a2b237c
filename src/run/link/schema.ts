// What a link holds. Every released version must open here, so a new field has a default that means what the older
// links did. A field that changes the flight also takes a new version, which an older Sortie refuses, and a fixture.
import * as z from 'zod';
import { TICKS_PER_SECOND } from '../../math/units';
import { normalisePath } from '../../pack/files/paths';
import { MAX_RUN_SECONDS, type RunSpec } from '../spec';
import { RUN_SPEC_SCHEMA } from '../spec-schema';

const text = z.string();
const id = text.min(1).max(160);

/** A path inside a pack, written in the one way that a pack lists it. */
const PACK_PATH = text
  .min(1)
  .max(1024)
  .refine((path) => normalisePath(path) === path, 'The path leaves the pack, or is not in its plain form');

const texts = z.record(PACK_PATH, text);

/** What a pack's files are laid over. With none, the link holds them all. */
const base = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('bundled'), id }),
  /** An imported pack that is too large to carry. The receiver has it, drops it in, or fetches it from `url`. */
  z.object({ kind: z.literal('named'), name: id, hash: id, url: z.url({ protocol: /^https?$/ }).optional() }),
]);

const pack = z.object({
  id,
  base: base.optional(),
  /** Scripts with no manifest. */
  loose: z.boolean().optional(),
  texts,
  /** Files that are not plain UTF-8. */
  bytes: z.record(PACK_PATH, z.base64()).optional(),
  /** Files of the base that were deleted. */
  removed: z.array(PACK_PATH).optional(),
});

/** What the sender was looking at. None of it changes the flight. */
const moment = z.object({
  tick: z
    .int()
    .min(0)
    .max(MAX_RUN_SECONDS * TICKS_PER_SECOND),
  playing: z.boolean(),
  /** An entity's id. */
  selected: z.int().min(0).nullable(),
  /** A page that lacks a camera or an overlay of this name uses its default. */
  camera: text,
  pose: z.record(text, z.number()).nullable(),
  overlays: z.record(text, z.boolean()),
});

export const LINK_SCHEMA = z.object({
  // Only a replay's own header may lift the limits on scripts that version 1 lacked.
  spec: RUN_SPEC_SCHEMA.transform(({ version1: _, ...spec }): RunSpec => spec),
  /** The sender's own packs, in the order of loading. */
  packs: z.array(pack).max(100),
  /** Edited files of bundled packs, by pack and path. */
  edits: z.record(id, texts),
  /** For each bundled pack, a short hash of those of its files that the run may read. */
  bundled: z.record(id, text),
  moment,
});

export type Link = z.infer<typeof LINK_SCHEMA>;
export type LinkedPack = Link['packs'][number];
export type LinkMoment = Link['moment'];
