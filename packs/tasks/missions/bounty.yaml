# Every bot needs a side of its own.
name: Bounty
description: Each of four bots hunts one of the others, is hunted by another, and must spare the rest.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 19, minute: 30 }
time_scale: 1
weather: { preset: clear }
wind: { heading: 180, speed: 3 }
sides: [blue, red, green, gold]
data:
  score_limit: false # it is the number of other bots
  time_limit_s: 360
  bots: 4
  skill: [0.7, 0.9]
  respawn_s: 2
  altitude: 1500
objects:
  - {
      id: referee,
      type: tasks:referee,
      side: blue,
      pos: [0, 0, -3000],
      heading: 0,
      start: ground,
      ai: lua bounty,
    }
  - { id: blue_supply, type: tasks:supply, side: blue, pos: [-1800, 0, -4800], heading: 45, start: ground }
  - { id: red_supply, type: tasks:supply, side: red, pos: [1800, 0, -1200], heading: 225, start: ground }
  - { id: green_supply, type: tasks:supply, side: green, pos: [1800, 0, -4800], heading: 315, start: ground }
  - { id: gold_supply, type: tasks:supply, side: gold, pos: [-1800, 0, -1200], heading: 135, start: ground }
triggers: []
expect:
  - winner: any
  - printed: collects the bounty
  - no_script_error: any
  - no_finding: any
