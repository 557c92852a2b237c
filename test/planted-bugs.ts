// A mission and a pilot with three bugs of different kinds, each of which shows on about 3 starts in 100.

export const PATROL = `# A lone fighter over the sea.
name: Patrol
map: world
layer: world_clear
anchor: { lat: 45, lon: 155 }
time: { hour: 12, minute: 0 }
wind: { heading: 0, speed: 0 }
sides: [blue]
objects:
  - { id: scout, type: "starter:shrike", side: blue, pos: [0, 3000, 0], heading: 90, speed: 200, ai: lua straight }
triggers: []
vary:
  - { altitude: [200, 5000], heading: [0, 360], speed: [150, 280], fuel: [0.3, 1], east: [-5000, 5000] }
  - { wind: [0, 10], wind_from: [0, 360] }
expect:
  - runs: { seconds: 8 }
  - { always: speed, of: scout, max: 300 }
`;

const BUGS = {
  // Below 350 m it pushes, where it should pull.
  crash: 'if first.altitude < 350 then return { elevator = -0.5, throttle = 1 } end',
  // It has no entry for one corner of the envelope.
  'script-error':
    'if first.altitude > 4200 and first.speed < 172 then return { throttle = GAINS.thin.slow } end',
  // It leaves the afterburner on when it is already fast.
  expectation: 'if first.speed > 276 then autopilot.hold_throttle(1, true) end',
};

export const BUG_KINDS = Object.keys(BUGS);

export function pilotWith(kinds) {
  return `local autopilot = require("autopilot")
local GAINS, first = {}, nil
function compute_control(state)
  autopilot.update(state)
  if autopilot.flight.time < 0.1 then return autopilot.controls() end
  first = first or { altitude = autopilot.flight.altitude, speed = autopilot.flight.speed }
  ${kinds.map((kind) => BUGS[kind]).join('\n  ')}
  return autopilot.controls()
end
`;
}
