# The leader comes first, which is how the wingmen know it.
name: Formation
description: Two wingmen find their leader by eye, join up and hold their places.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 16, minute: 30 }
time_scale: 1
weather: { preset: clear }
wind: { heading: 250, speed: 4 }
sides: [blue]
objects:
  - id: leader
    type: starter:tern
    side: blue
    pos: [-2000, 1500, 0]
    heading: 0
    speed: 180
    ai: lua waypoint
  - id: left
    type: starter:shrike
    side: blue
    pos: [-2400, 1400, -700]
    heading: 10
    speed: 190
    ai: lua formation
  - id: right
    type: starter:shrike
    side: blue
    pos: [-1500, 1600, -900]
    heading: 350
    speed: 190
    ai: lua formation
triggers:
  - { on: destroy(leader), do: mission_failure }
  - { on: destroy(left), do: mission_failure }
  - { on: destroy(right), do: mission_failure }
  - { on: timer(300), do: mission_success }
expect:
  - runs: { seconds: 80 }
  - { always: distance, of: [left, right], to: leader, max: 160, from: 50 }
  - { always: distance, of: left, to: right, min: 60, from: 50 }
  - no_finding: any
  - no_script_error: any
