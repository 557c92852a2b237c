name: Weigh your tasks
description: Let tasks bid for the aircraft, and have the right one win.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 18, minute: 5 }
time_scale: 1
wind: { heading: 0, speed: 0 }
sides: [blue, red]
objects:
  - id: student
    type: starter:shrike
    side: blue
    pos: [-2500, 2500, -3000]
    heading: 180
    speed: 200
    ai: lua lessons/weights
    loadout: [starter:cannon, '-', '-']
  - id: raider
    type: starter:tern
    side: red
    pos: [-5000, 2500, -14000]
    heading: 20
    speed: 150
    ai: lua straight
  - id: post
    type: starter:depot
    side: blue
    pos: [0, 0, -3000]
    heading: 90
    start: ground
triggers:
  - { on: destroy(student), do: mission_failure }
expect:
  - runs: { seconds: 130, ai: { student: lua solutions/weights } } # `sortie test` flies the solution
  - { name: 'Patrol, attack, and go back to the patrol', enters: [patrol, attack, patrol], of: student }
  - { name: Shoot the raider down, dead: raider, by: student }
  - {
      name: Keep to the patrol while the raider is over 8 km from the post,
      always: ground_distance,
      of: student,
      to: post,
      max: 3500,
      until: 35,
    }
  - no_script_error: any
