name: Missiles
description: A drone that takes both of your heat seekers, so there is none to waste.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 7, minute: 0 }
time_scale: 1
wind: { heading: 0, speed: 0 }
sides: [blue, red]
objects:
  - id: student
    type: starter:shrike
    side: blue
    pos: [0, 2500, -4000]
    heading: 180
    speed: 240
    ai: lua lessons/missiles
  - id: drone
    type: starter:skua
    side: red
    pos: [1500, 2600, -10000]
    heading: 180
    speed: 150
    ai: lua straight
triggers:
  - { on: destroy(student), do: mission_failure }
expect:
  - runs: { seconds: 70, ai: { student: lua solutions/missiles } } # `sortie test` flies the solution
  - { name: Destroy the drone with missiles, dead: drone, by: student, cause: missile }
  - { name: Waste no shot, no_finding: wasted-shot }
  - no_script_error: any
