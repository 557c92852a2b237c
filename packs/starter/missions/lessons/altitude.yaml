name: Hold your altitude
description: Your first script keeps a trainer level.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 8, minute: 0 }
time_scale: 1
wind: { heading: 0, speed: 0 }
sides: [blue]
objects:
  - id: student
    type: starter:tern
    side: blue
    pos: [-5000, 1000, -6000]
    heading: 80
    speed: 170
    ai: lua lessons/altitude
triggers:
  - { on: destroy(student), do: mission_failure }
expect:
  - runs: { seconds: 40, ai: { student: lua solutions/altitude } } # `sortie test` flies the solution
  - { name: Stay within 50 m of 1000 m for 40 s, always: altitude, of: student, near: 1000, within: 50 }
  - no_script_error: any
