name: Hold your speed
description: Write a feedback loop of your own, for the throttle.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 9, minute: 0 }
time_scale: 1
wind: { heading: 0, speed: 0 }
sides: [blue]
objects:
  - id: student
    type: starter:tern
    side: blue
    pos: [-6000, 1000, -5500]
    heading: 85
    speed: 190
    ai: lua lessons/speed
triggers:
  - { on: destroy(student), do: mission_failure }
expect:
  - runs: { seconds: 60, ai: { student: lua solutions/speed } } # `sortie test` flies the solution
  - {
      name: Be within 5 m/s of 150 m/s from 35 s on,
      always: speed,
      of: student,
      near: 150,
      within: 5,
      from: 35,
    }
  - { name: Stay within 50 m of 1000 m, always: altitude, of: student, near: 1000, within: 50 }
  - no_script_error: any
