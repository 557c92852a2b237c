name: Shadow
description: Two fighters trail an intruder, one by order and one by the weight of a task.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 }
time: { hour: 10, minute: 0 }
wind: { heading: 0, speed: 0 }
sides: [blue, red]
objects:
  - {
      id: ordered,
      type: starter:shrike,
      side: blue,
      pos: [-2500, 4000, -9000],
      heading: 90,
      speed: 200,
      ai: lua shadow_ordered,
    }
  - {
      id: weighed,
      type: starter:shrike,
      side: blue,
      pos: [-3500, 4200, -10000],
      heading: 90,
      speed: 220,
      ai: lua shadow_weighed,
    }
  - {
      id: intruder,
      type: starter:tern,
      side: red,
      pos: [0, 4000, -10000],
      heading: 90,
      speed: 150,
      ai: lua straight,
    }
data:
  orders:
    ordered: [{ mode: shadow, target: intruder, distance: 600 }]
triggers: []
expect:
  - runs: { seconds: 120 }
  - { enters: [shadow/close_in, shadow/trail], of: ordered }
  - { enters: [patrol, shadow, shadow/trail], of: weighed }
  - { at_end: distance, of: ordered, to: intruder, near: 600, within: 150 }
  - { at_end: distance, of: weighed, to: intruder, near: 1200, within: 300 }
  - no_script_error: any
  - no_finding: any
