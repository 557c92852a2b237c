# The intruder is a trainer, with no gunner to object to being shadowed.
name: Intercept
description: A fighter finds a crossing intruder on radar, cuts it off and shadows it.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 14, minute: 0 }
time_scale: 1
weather: { preset: clear }
wind: { heading: 250, speed: 4 }
sides: [blue, red]
objects:
  - id: interceptor
    type: starter:skua
    side: blue
    pos: [0, 2500, -12000]
    heading: 0
    speed: 220
    ai: lua intercept
  - id: intruder
    type: starter:tern
    side: red
    pos: [-9000, 3500, 6000]
    heading: 95
    speed: 170
    ai: lua straight
triggers:
  - { on: destroy(interceptor), do: mission_failure }
  - { on: timer(180), do: mission_success }
expect:
  - runs: { seconds: 110 }
  - { at_end: distance, of: interceptor, to: intruder, near: 400, within: 50 }
  - alive: [interceptor, intruder]
  - no_finding: any
  - no_script_error: any
