name: Hover
description: Hold a helicopter's height with the collective.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 10, minute: 0 }
time_scale: 1
weather: { preset: clear }
wind: { heading: 0, speed: 0 }
sides: [blue]
objects:
  - {
      id: student,
      type: starter:kestrel,
      side: blue,
      pos: [-700, 80, 200],
      heading: 90,
      speed: 0,
      ai: lua lessons/hover,
    }
triggers:
  - { on: destroy(student), do: mission_failure }
expect:
  - runs: { seconds: 40, ai: { student: lua solutions/hover } } # `sortie test` flies the solution
  - {
      name: Be within 3 m of 120 m from 25 s on,
      always: altitude,
      of: student,
      near: 120,
      within: 3,
      from: 25,
    }
  - { name: Never rise above 130 m, always: altitude, of: student, max: 130 }
  - no_script_error: any
