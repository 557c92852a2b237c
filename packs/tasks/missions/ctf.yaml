# The referee spawns the bots. It finds flags, supply points, generators and turrets by their types.
name: Capture the flag
description: Four against four for two flags, with turrets, generators and supply runs.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 17, minute: 30 }
time_scale: 1
weather: { preset: clear }
wind: { heading: 180, speed: 3 }
sides: [blue, red]
data:
  score_limit: 2 # the slider "score limit" makes a longer game
  time_limit_s: 300 # then the leader wins
  standoff_s: 45 # a team can capture only while its own flag is at home, or has been away for this long
  bots: 8
  respawn_s: 15
  skill: [0.4, 0.9]
  objectives: ctf # data/ctf.toml
  loadout: [tasks:cannon, starter:thorn, starter:thorn, starter:rockets, starter:bomb]
objects:
  - {
      id: referee,
      type: tasks:referee,
      side: blue,
      pos: [0, 0, -2500],
      heading: 0,
      start: ground,
      ai: lua ctf,
    }
  - { id: blue_stand, type: tasks:flag_stand, side: blue, pos: [-3000, 0, -2500], heading: 90, start: ground }
  - { id: blue_supply, type: tasks:supply, side: blue, pos: [-5200, 0, -2500], heading: 90, start: ground }
  - {
      id: blue_generator,
      type: tasks:generator,
      side: blue,
      pos: [-4400, 0, -1300],
      heading: 90,
      start: ground,
    }
  - {
      id: blue_turret,
      type: tasks:turret,
      side: blue,
      pos: [-3600, 0, -3000],
      heading: 90,
      start: ground,
      ai: sam 3600 180 10,
    }
  - { id: blue_mine, type: tasks:mine, side: blue, pos: [-1500, 1320, -2450], heading: 90 }
  - { id: red_stand, type: tasks:flag_stand, side: red, pos: [3000, 0, -2500], heading: 270, start: ground }
  - { id: red_supply, type: tasks:supply, side: red, pos: [5200, 0, -2500], heading: 270, start: ground }
  - {
      id: red_generator,
      type: tasks:generator,
      side: red,
      pos: [4400, 0, -1300],
      heading: 270,
      start: ground,
    }
  - {
      id: red_turret,
      type: tasks:turret,
      side: red,
      pos: [3600, 0, -3000],
      heading: 270,
      start: ground,
      ai: sam 3600 180 10,
    }
  - { id: red_mine, type: tasks:mine, side: red, pos: [1500, 1320, -2550], heading: 270 }
triggers: []
expect:
  - winner: any
  - { printed: captures the }
  - no_script_error: any
  - no_finding: any
