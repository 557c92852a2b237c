# The nexus is above the referee, and a flag starts above each stand.
name: Hunters
description: Four bots gather flags and rob each other. The more that one banks at once, the more each is worth.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 15, minute: 30 }
time_scale: 1
weather: { preset: clear }
wind: { heading: 180, speed: 3 }
sides: [blue, red, green, gold]
data:
  score_limit: 8
  time_limit_s: 240
  bots: 4
  skill: [0.5, 0.9]
  respawn_s: 4
  altitude: 1400
objects:
  - {
      id: referee,
      type: tasks:referee,
      side: blue,
      pos: [0, 0, -3000],
      heading: 0,
      start: ground,
      ai: lua hunters,
    }
  - { id: blue_supply, type: tasks:supply, side: blue, pos: [-3600, 0, -6600], heading: 45, start: ground }
  - { id: red_supply, type: tasks:supply, side: red, pos: [3600, 0, 600], heading: 225, start: ground }
  - { id: green_supply, type: tasks:supply, side: green, pos: [3600, 0, -6600], heading: 315, start: ground }
  - { id: gold_supply, type: tasks:supply, side: gold, pos: [-3600, 0, 600], heading: 135, start: ground }
  - { id: flag1, type: tasks:flag_stand, side: blue, pos: [-2500, 0, -5500], heading: 0, start: ground }
  - { id: flag2, type: tasks:flag_stand, side: blue, pos: [2500, 0, -500], heading: 0, start: ground }
  - { id: flag3, type: tasks:flag_stand, side: blue, pos: [2500, 0, -5500], heading: 0, start: ground }
  - { id: flag4, type: tasks:flag_stand, side: blue, pos: [-2500, 0, -500], heading: 0, start: ground }
  - { id: flag5, type: tasks:flag_stand, side: blue, pos: [0, 0, -1200], heading: 0, start: ground }
  - { id: flag6, type: tasks:flag_stand, side: blue, pos: [1800, 0, -3000], heading: 0, start: ground }
  - { id: flag7, type: tasks:flag_stand, side: blue, pos: [0, 0, -4800], heading: 0, start: ground }
  - { id: flag8, type: tasks:flag_stand, side: blue, pos: [-1800, 0, -3000], heading: 0, start: ground }
triggers: []
expect:
  - winner: any
  - printed: [picks up, banks]
  - no_script_error: any
  - no_finding: any
