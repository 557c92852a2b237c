# Every generator and turret is a target.
name: Defend and Destroy
description: Each side has three targets to keep and three to wreck, and nothing is ever rebuilt.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 12, minute: 30 }
time_scale: 1
weather: { preset: clear }
wind: { heading: 180, speed: 3 }
sides: [blue, red]
data:
  score_limit: false # it is the number of targets
  time_limit_s: 300
  bots: 6
  skill: [0.5, 0.9]
  respawn_s: 6
  loadout: [tasks:cannon, starter:thorn, starter:thorn, starter:rockets, starter:rockets]
objects:
  - {
      id: referee,
      type: tasks:referee,
      side: blue,
      pos: [0, 0, -3000],
      heading: 0,
      start: ground,
      ai: lua defend_destroy,
    }
  - { id: blue_supply, type: tasks:supply, side: blue, pos: [-6000, 0, -3000], heading: 90, start: ground }
  - { id: blue_north, type: tasks:generator, side: blue, pos: [-3000, 0, -1500], heading: 90, start: ground }
  - { id: blue_south, type: tasks:generator, side: blue, pos: [-3000, 0, -4500], heading: 90, start: ground }
  - {
      id: blue_turret,
      type: tasks:turret,
      side: blue,
      pos: [-4200, 0, -3000],
      heading: 90,
      start: ground,
      ai: sam 3600 180 10,
    }
  - { id: red_supply, type: tasks:supply, side: red, pos: [6000, 0, -3000], heading: 270, start: ground }
  - { id: red_north, type: tasks:generator, side: red, pos: [3000, 0, -1500], heading: 270, start: ground }
  - { id: red_south, type: tasks:generator, side: red, pos: [3000, 0, -4500], heading: 270, start: ground }
  - {
      id: red_turret,
      type: tasks:turret,
      side: red,
      pos: [4200, 0, -3000],
      heading: 270,
      start: ground,
      ai: sam 3600 180 10,
    }
triggers: []
expect:
  - winner: any
  - printed: is wrecked
  - no_script_error: any
  - no_finding: any
