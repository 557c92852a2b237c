name: Land
description: Gear, flare and brakes, at the end of a steep approach.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 17, minute: 50 }
time_scale: 1
wind: { heading: 0, speed: 0 }
sides: [blue]
objects:
  - id: student
    type: starter:tern
    side: blue
    pos: [-4000, 280, 0]
    heading: 90
    speed: 85
    ai: lua lessons/landing
  - id: operations
    type: starter:referee
    side: blue
    pos: [-900, 0, 160]
    heading: 180
    start: ground
    ai: lua landing_referee
triggers:
  - { on: destroy(student), do: mission_failure }
expect:
  - runs: { seconds: 80, ai: { student: lua solutions/landing } } # `sortie test` flies the solution
  - { name: Stop on the runway, outcome: success }
  - { name: Take no damage, always: hp, of: student, min: 80 }
  - { name: End up on your wheels, at_end: gear, of: student, min: 1 }
  - no_script_error: any
