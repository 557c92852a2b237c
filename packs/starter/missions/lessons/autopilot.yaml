name: Give orders
description: Leave the stick to a module, and say only where to go.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 16, minute: 45 }
time_scale: 1
wind: { heading: 0, speed: 0 }
sides: [blue]
objects:
  - id: student
    type: starter:shrike
    side: blue
    pos: [0, 1500, -3000]
    heading: 90
    speed: 200
    ai: lua lessons/autopilot
triggers:
  - { on: destroy(student), do: mission_failure }
expect:
  - runs: { seconds: 50, ai: { student: lua solutions/autopilot } } # `sortie test` flies the solution
  - { name: End up heading west, at_end: heading, of: student, near: 270, within: 3 }
  - { name: End up at 2200 m, at_end: altitude, of: student, near: 2200, within: 30 }
  - { name: End up at 240 m/s, at_end: speed, of: student, near: 240, within: 10 }
  - no_script_error: any
