# With no anchor, positions are raw world coordinates. Only here, near the north pole, is y up.
# The debug entity flies `builtin:trainer`, and is too heavy to stay up with its stores on.
name: Sandbox
description: Flat ground at the world's origin, where examples from the game's manual fly as written.
map: world
layer: world_clear
time: { hour: 12, minute: 0 }
time_scale: 1
weather: { preset: clear }
wind: { heading: 0, speed: 0 }
sides: [blue]
objects:
  - id: trainer
    type: builtin:debug-entity
    side: blue
    pos: [3000, 600, 0]
    heading: 270
    speed: 150
    ai: lua sandbox
    loadout: ['-', '-', '-', '-', '-', '-', '-', '-']
triggers:
  - { on: destroy(trainer), do: mission_failure }
  - { on: timer(300), do: mission_success }
expect:
  - runs: { seconds: 60, strict: true }
  - { always: altitude, of: trainer, near: 600, within: 50 }
  - no_finding: any
  - no_script_error: any
