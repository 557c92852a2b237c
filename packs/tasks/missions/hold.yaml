# Each flag stand marks a point, whatever its side. The bots that no point needs go for the bases.
name: Capture and hold
description: Five a side hold two points for score, and raid each other's bases meanwhile.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 7, minute: 30 }
time_scale: 1
weather: { preset: clear }
wind: { heading: 180, speed: 3 }
sides: [blue, red]
data:
  score_limit: 120
  bots: 10
  skill: [0.4, 0.9]
  objectives: hold # data/hold.toml
  loadout: [tasks:cannon, starter:thorn, starter:thorn, starter:rockets, starter:bomb]
navigation: { center: [0, 0, -1000], size: 18000, spacing: 600, max_slope: 10 } # for the raiders
objects:
  - {
      id: referee,
      type: tasks:referee,
      side: blue,
      pos: [0, 0, -2500],
      heading: 0,
      start: ground,
      ai: lua hold,
    }
  - { id: Harbour, type: tasks:flag_stand, side: blue, pos: [0, 0, -4200], heading: 0, start: ground }
  - { id: Farm, type: tasks:flag_stand, side: red, pos: [0, 0, 900], heading: 0, start: ground }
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
  - { on: timer(600), do: mission_failure }
expect:
  - winner: any
  - no_script_error: any
  - no_finding: any
