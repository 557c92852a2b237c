// The texts of small packs, for tests that need packs of their own.
export function manifest(id: string, { priority = 60, depends = [] as string[], rest = '' } = {}) {
  return `[mod]\nid = "${id}"\nname = "${id}"\nversion = "1"\nengine-api = "1.0"\npriority = ${priority}\ndepends = ${JSON.stringify(depends)}\n${rest}`;
}

/** One aircraft called `me`, high over the pole. `keys` are more of its own, and `rest` more of the mission's. */
export function soloMission(keys: string, rest = 'triggers: []', type = 'builtin:debug-entity') {
  return `name: Solo
map: world
layer: world_clear
time: { hour: 12, minute: 0 }
wind: { heading: 0, speed: 0 }
sides: [blue]
objects:
  - { id: me, type: "${type}", side: blue, pos: [0, 3000, 0], heading: 90, speed: 200, ${keys} }
${rest}
`;
}

/** A script that holds the stick at the value of a Lua expression. */
export function pulling(elevator: string | number) {
  return `function compute_control() return { throttle = 1, elevator = ${elevator} } end\n`;
}
