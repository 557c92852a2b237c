name: One thing after another
description: Write a flight plan from top to bottom, as a coroutine.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 16, minute: 0 }
time_scale: 1
wind: { heading: 0, speed: 0 }
sides: [blue]
objects:
  - id: student
    type: starter:shrike
    side: blue
    pos: [-3000, 1000, -2000]
    heading: 90
    speed: 200
    ai: lua lessons/coroutines
triggers:
  - { on: destroy(student), do: mission_failure }
expect:
  - runs: { seconds: 70, ai: { student: lua solutions/coroutines } } # `sortie test` flies the solution
  - { name: Climb to 1800 m, sometime: altitude, of: student, min: 1780 }
  - {
      name: 'Show the modes climb, turn and descend, in that order',
      enters: [climb, turn, descend],
      of: student,
    }
  - { name: End up heading south, at_end: heading, of: student, near: 180, within: 5 }
  - { name: End up level at 1200 m, at_end: altitude, of: student, near: 1200, within: 30 }
  - no_script_error: any
