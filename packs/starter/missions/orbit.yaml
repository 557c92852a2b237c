# Start here: one aircraft, one short script, two sliders.
name: Orbit
description: A trainer circles off the coast, on the smallest useful script.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 9, minute: 30 }
time_scale: 1
weather: { preset: clear }
wind: { heading: 250, speed: 4 }
sides: [blue]
objects:
  - id: trainer
    type: starter:tern
    side: blue
    pos: [-4000, 1500, -2000]
    heading: 0
    speed: 190
    ai: lua orbit
triggers:
  - { on: destroy(trainer), do: mission_failure }
  - { on: timer(300), do: mission_success }
expect:
  - runs: { seconds: 60 }
  - { always: altitude, of: trainer, near: 1500, within: 30 }
  - { always: bank, of: trainer, min: 20, max: 62, from: 30, name: The trainer keeps turning right }
  - no_finding: any
  - no_script_error: any
