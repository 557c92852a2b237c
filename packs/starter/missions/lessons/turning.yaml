name: Turn without rolling over
description: Circle a beacon, and meet the best-known trap in the game.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 17, minute: 30 }
time_scale: 1
wind: { heading: 0, speed: 0 }
sides: [blue]
objects:
  - id: student
    type: starter:tern
    side: blue
    pos: [0, 1000, -3000]
    heading: 270
    speed: 140
    ai: lua lessons/turning
  - id: beacon
    type: starter:truck
    side: blue
    pos: [0, 0, -200]
    heading: 90
    start: ground
triggers:
  - { on: destroy(student), do: mission_failure }
expect:
  - runs: { seconds: 70, ai: { student: lua solutions/turning } } # `sortie test` flies the solution
  - { name: Never bank past 60°, always: bank, of: student, near: 0, within: 60 }
  - {
      name: Keep 2 to 4 km from the beacon,
      always: ground_distance,
      of: student,
      to: beacon,
      min: 2000,
      max: 4000,
    }
  - { name: Stay within 100 m of 1000 m, always: altitude, of: student, near: 1000, within: 100 }
  - no_script_error: any
