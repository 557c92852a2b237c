# Try: fly a bot by hand, and move the sliders in flight. `order referee reset_flags` sends the flags home.
name: Practice CTF
description: Capture the flag with no end. You set how many attack and defend, and whether the turrets fire.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 11, minute: 30 }
time_scale: 1
weather: { preset: clear }
wind: { heading: 180, speed: 3 }
sides: [blue, red]
data:
  score_limit: false
  needs_own_flag: false
  bots: 0 # the sliders call them up
  respawn_s: 5
  roles: # where the sliders start
    blue: { attackers: 2, defenders: 0 }
    red: { attackers: 0, defenders: 1 }
objects:
  - {
      id: referee,
      type: tasks:referee,
      side: blue,
      pos: [0, 0, -3000],
      heading: 0,
      start: ground,
      ai: lua practice_ctf,
    }
  - { id: blue_stand, type: tasks:flag_stand, side: blue, pos: [-3000, 0, -3000], heading: 90, start: ground }
  - { id: blue_supply, type: tasks:supply, side: blue, pos: [-5000, 0, -3000], heading: 90, start: ground }
  - {
      id: blue_turret,
      type: tasks:turret,
      side: blue,
      pos: [-3600, 0, -3500],
      heading: 90,
      start: ground,
      ai: sam 3600 180 10,
    }
  - { id: red_stand, type: tasks:flag_stand, side: red, pos: [3000, 0, -3000], heading: 270, start: ground }
  - { id: red_supply, type: tasks:supply, side: red, pos: [5000, 0, -3000], heading: 270, start: ground }
  - {
      id: red_turret,
      type: tasks:turret,
      side: red,
      pos: [3600, 0, -3500],
      heading: 270,
      start: ground,
      ai: sam 3600 180 10,
    }
triggers: []
expect:
  - runs: { seconds: 120 }
  - outcome: incomplete
  - printed: takes the red flag
  - no_script_error: any
  - no_finding: any
