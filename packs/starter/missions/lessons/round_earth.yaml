name: The Earth is round
description: Find out why y is not up, and x and z are not a map.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 7, minute: 20 }
time_scale: 1
wind: { heading: 0, speed: 0 }
sides: [blue]
objects:
  - id: student
    type: starter:tern
    side: blue
    pos: [-8000, 800, -6500]
    heading: 90
    speed: 170
    ai: lua lessons/round_earth
  - id: beacon
    type: starter:truck
    side: blue
    pos: [0, 0, -3000]
    heading: 90
    start: ground
triggers:
  - { on: destroy(student), do: mission_failure }
expect:
  - runs: { seconds: 55, ai: { student: lua solutions/round_earth } } # `sortie test` flies the solution
  - { name: Stay between 700 and 900 m, always: altitude, of: student, min: 700, max: 900 }
  - {
      name: Pass within 100 m of overhead the beacon,
      sometime: ground_distance,
      of: student,
      to: beacon,
      max: 100,
    }
  - no_script_error: any
