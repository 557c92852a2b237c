name: Guns
description: Shoot down a turning drone, and bring most of your rounds home.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 17, minute: 45 }
time_scale: 1
wind: { heading: 0, speed: 0 }
sides: [blue, red]
objects:
  - id: student
    type: starter:shrike
    side: blue
    pos: [0, 2300, -5000]
    heading: 180
    speed: 220
    ai: lua lessons/guns
    loadout: [starter:cannon, '-', '-']
  - id: drone
    type: starter:tern
    side: red
    pos: [300, 2500, -7500]
    heading: 180
    speed: 170
    ai: lua orbit
triggers:
  - { on: destroy(student), do: mission_failure }
expect:
  - runs: { seconds: 70, ai: { student: lua solutions/guns } } # `sortie test` flies the solution
  - { name: Shoot the drone down, dead: drone, by: student, cause: gun }
  - { name: Fire no more than 100 rounds, always: shots, of: student, max: 100 }
  - { name: Survive, alive: student }
  - no_script_error: any
