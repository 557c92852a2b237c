name: Out of sight
description: Keep track of a contact that your radar has lost.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 18, minute: 0 }
time_scale: 1
wind: { heading: 0, speed: 0 }
sides: [blue, red]
objects:
  - id: student
    type: starter:shrike
    side: blue
    pos: [-4000, 3000, -5000]
    heading: 180
    speed: 200
    ai: lua lessons/coasting
  - id: bandit
    type: starter:tern
    side: red
    pos: [4000, 3150, -21000]
    heading: 0
    speed: 160
    ai: lua straight
triggers:
  - { on: destroy(student), do: mission_failure }
expect:
  - runs: { seconds: 135, ai: { student: lua solutions/coasting } } # `sortie test` flies the solution
  - { name: Hold your course for 55 s, always: heading, of: student, near: 180, within: 5, until: 55 }
  - { name: Then close to within 1 km of the bandit, sometime: distance, of: student, to: bandit, max: 1000 }
  - { name: Use only your own sensors, no_finding: ground-truth }
  - { name: Hit nobody, alive: [student, bandit] }
  - no_script_error: any
