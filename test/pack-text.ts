import { createLibrary, type FileContent, filesFrom, loadPack } from '../src/pack';

// The smallest sound file of each kind, for tests of the loader to vary.

export function manifest(id, { priority = 50, depends = [] as string[] } = {}) {
  return `[mod]
name = "${id}"
id = "${id}"
version = "1"
engine-api = "1.0"
priority = ${priority}
depends = ${JSON.stringify(depends)}
`;
}

export function entity(id, more = '') {
  return `[entity]
id = "${id}"
name = "Test"
category = "air_vehicle"
max_hp = 100
${more}
`;
}

export const MISSION = `name: Test
map: world
layer: world_clear
time: { hour: 12, minute: 0 }
wind: { heading: 0, speed: 0 }
sides: [blue, red]
objects:
  - type: builtin:debug-entity
    id: one
    side: blue
    pos: [0, 1000, 0]
    heading: 90
triggers:
  - on: timer(60)
    do: mission_success
`;

export function pack(id, files: Record<string, FileContent> = {}, { bundled = false, ...keys } = {}) {
  return loadPack(filesFrom({ 'manifest.toml': manifest(id, keys), ...files }), { bundled });
}

/** Each problem of a pack with these files, as `file:line:column severity message`. */
export function problemsOf(files: Record<string, FileContent>) {
  return createLibrary([pack('t', files)])
    .problems('t')
    .map(({ file, line, column, severity, message }) => `${file}:${line}:${column} ${severity} ${message}`);
}
