# The flag starts above the referee.
name: Rabbit
description: One flag, which scores for whoever carries it. The other three give chase.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 18, minute: 0 }
time_scale: 1
weather: { preset: clear }
wind: { heading: 180, speed: 3 }
sides: [blue, red, green, gold]
data:
  score_limit: 45
  bots: 4
  skill: [0.5, 0.8]
  altitude: 1500
objects:
  - {
      id: referee,
      type: tasks:referee,
      side: blue,
      pos: [0, 0, -1000],
      heading: 0,
      start: ground,
      ai: lua rabbit,
    }
  - { id: blue_supply, type: tasks:supply, side: blue, pos: [-3500, 0, -3500], heading: 55, start: ground }
  - { id: red_supply, type: tasks:supply, side: red, pos: [3500, 0, 1500], heading: 235, start: ground }
  - { id: green_supply, type: tasks:supply, side: green, pos: [3500, 0, -3500], heading: 305, start: ground }
  - { id: gold_supply, type: tasks:supply, side: gold, pos: [-3500, 0, 1500], heading: 125, start: ground }
triggers:
  - { on: timer(600), do: mission_failure }
expect:
  - winner: any
  - no_script_error: any
  - no_finding: any
