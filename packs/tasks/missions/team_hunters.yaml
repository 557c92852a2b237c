# The nexus is above the referee, and a flag starts above each stand.
name: Team Hunters
description: Three against three. Teammates pool their flags on one carrier, and escort it to the nexus.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 9, minute: 30 }
time_scale: 1
weather: { preset: clear }
wind: { heading: 180, speed: 3 }
sides: [blue, red]
data:
  score_limit: 15
  time_limit_s: 240
  bots: 6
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
      ai: lua team_hunters,
    }
  - { id: blue_supply, type: tasks:supply, side: blue, pos: [-5500, 0, -3000], heading: 90, start: ground }
  - { id: red_supply, type: tasks:supply, side: red, pos: [5500, 0, -3000], heading: 270, start: ground }
  - { id: flag1, type: tasks:flag_stand, side: blue, pos: [-3000, 0, -1800], heading: 0, start: ground }
  - { id: flag2, type: tasks:flag_stand, side: blue, pos: [3000, 0, -4200], heading: 0, start: ground }
  - { id: flag3, type: tasks:flag_stand, side: blue, pos: [-3000, 0, -4200], heading: 0, start: ground }
  - { id: flag4, type: tasks:flag_stand, side: blue, pos: [3000, 0, -1800], heading: 0, start: ground }
  - { id: flag5, type: tasks:flag_stand, side: blue, pos: [-1000, 0, -400], heading: 0, start: ground }
  - { id: flag6, type: tasks:flag_stand, side: blue, pos: [1000, 0, -5600], heading: 0, start: ground }
  - { id: flag7, type: tasks:flag_stand, side: blue, pos: [-1000, 0, -5600], heading: 0, start: ground }
  - { id: flag8, type: tasks:flag_stand, side: blue, pos: [1000, 0, -400], heading: 0, start: ground }
triggers: []
expect:
  - winner: any
  - printed: [picks up, banks]
  - no_script_error: any
  - no_finding: any
