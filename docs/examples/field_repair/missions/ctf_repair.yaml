# The mission `ctf`, two a side, with this pack's script on the referee.
name: Capture the flag, with repairs
description: Bots mend each other in the air.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 17, minute: 30 }
time_scale: 1
weather: { preset: clear }
wind: { heading: 180, speed: 3 }
sides: [blue, red]
data:
  score_limit: 2
  needs_own_flag: false # true is the classic rule, which makes for long stand-offs
  bots: 4
  respawn_s: 15
  skill: [0.4, 0.9]
  loadout: [tasks:cannon, starter:thorn, starter:thorn, starter:rockets, starter:bomb]
objects:
  - {
      id: referee,
      type: tasks:referee,
      side: blue,
      pos: [0, 0, -2500],
      heading: 0,
      start: ground,
      ai: lua ctf_with_repairs,
    }
  - { id: blue_stand, type: tasks:flag_stand, side: blue, pos: [-4000, 0, -2500], heading: 90, start: ground }
  - { id: blue_supply, type: tasks:supply, side: blue, pos: [-6200, 0, -2500], heading: 90, start: ground }
  - {
      id: blue_generator,
      type: tasks:generator,
      side: blue,
      pos: [-5400, 0, -1300],
      heading: 90,
      start: ground,
    }
  - {
      id: blue_turret,
      type: tasks:turret,
      side: blue,
      pos: [-4600, 0, -3000],
      heading: 90,
      start: ground,
      ai: sam 3600 180 10,
    }
  - { id: red_stand, type: tasks:flag_stand, side: red, pos: [4000, 0, -2500], heading: 270, start: ground }
  - { id: red_supply, type: tasks:supply, side: red, pos: [6200, 0, -2500], heading: 270, start: ground }
  - {
      id: red_generator,
      type: tasks:generator,
      side: red,
      pos: [5400, 0, -1300],
      heading: 270,
      start: ground,
    }
  - {
      id: red_turret,
      type: tasks:turret,
      side: red,
      pos: [4600, 0, -3000],
      heading: 270,
      start: ground,
      ai: sam 3600 180 10,
    }
triggers:
  - { on: timer(900), do: mission_failure }
expect:
  - runs: { seconds: 300 }
  - no_script_error: any
