# The route is in the script, measured from where the aircraft starts.
name: Waypoints
description: A trainer flies a route into the hills, written as a coroutine.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 10, minute: 30 }
time_scale: 1
weather: { preset: clear }
wind: { heading: 250, speed: 4 }
sides: [blue]
objects:
  - id: trainer
    type: starter:tern
    side: blue
    pos: [-2000, 1500, 0]
    heading: 0
    speed: 180
    ai: lua waypoint
triggers:
  - { on: destroy(trainer), do: mission_failure }
  - { on: timer(300), do: mission_success }
expect:
  - runs: { seconds: 240 }
  - printed: [passed point 1, passed point 2, passed point 3, passed point 4]
  - { always: height, of: trainer, min: 100 }
  - no_finding: any
  - no_script_error: any
