# Neither side has an edge: each starts with the other abeam, off its right wing. To test a pilot
# of your own, put it in either seat.
name: Duel
description: One against one in identical fighters, from an even start.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 11, minute: 0 }
time_scale: 1
weather: { preset: clear }
wind: { heading: 250, speed: 4 }
sides: [blue, red]
objects:
  - id: blue
    type: starter:shrike
    side: blue
    pos: [-3500, 3500, 9000]
    heading: 0
    speed: 220
    ai: lua ace
  - id: red
    type: starter:shrike
    side: red
    pos: [-500, 3500, 9000]
    heading: 180
    speed: 220
    ai: lua ace
triggers:
  - { on: destroy(red), do: mission_success }
  - { on: destroy(blue), do: mission_failure }
  - { on: timer(300), do: mission_failure }
expect:
  - runs: { seconds: 180 }
  - { kills: [blue, red], name: One shoots the other down }
  - no_finding: terrain
  - no_script_error: any
