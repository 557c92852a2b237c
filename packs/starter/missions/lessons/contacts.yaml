name: Friend or foe
description: Pick the bandit out of what your sensors report.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 10, minute: 0 }
time_scale: 1
wind: { heading: 0, speed: 0 }
sides: [blue, red]
objects:
  - id: student
    type: starter:shrike
    side: blue
    pos: [0, 2500, -3000]
    heading: 180
    speed: 230
    ai: lua lessons/contacts
  - id: friend
    type: starter:tern
    side: blue
    pos: [3000, 2650, -7000]
    heading: 140
    speed: 140
    ai: lua straight
  - id: bandit
    type: starter:tern
    side: red
    pos: [-3000, 2650, -8000]
    heading: 220
    speed: 140
    ai: lua straight
triggers:
  - { on: destroy(student), do: mission_failure }
expect:
  - runs: { seconds: 70, ai: { student: lua solutions/contacts } } # `sortie test` flies the solution
  - { name: Close to within 500 m of the bandit, sometime: distance, of: student, to: bandit, max: 500 }
  - { name: Keep 2 km from your friend, always: distance, of: student, to: friend, min: 2000 }
  - { name: Use only your own sensors, no_finding: ground-truth }
  - { name: Hit nobody, alive: [student, friend, bandit] }
  - no_script_error: any
