# The side that owns the generator defends first. The flag stand marks the switch.
name: Siege
description: Wreck the generator, fly through the switch, and then stop the other side from doing it faster.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 6, minute: 30 }
time_scale: 1
weather: { preset: clear }
wind: { heading: 180, speed: 3 }
sides: [blue, red]
data:
  score_limit: false
  round_s: 150
  bots: 6
  skill: [0.5, 0.9]
  respawn_s: 8
  loadout: [tasks:cannon, starter:thorn, starter:thorn, starter:rockets, starter:rockets]
objects:
  - {
      id: referee,
      type: tasks:referee,
      side: blue,
      pos: [0, 0, -3000],
      heading: 0,
      start: ground,
      ai: lua siege,
    }
  - { id: west_supply, type: tasks:supply, side: blue, pos: [-4500, 0, -3000], heading: 90, start: ground }
  - { id: east_supply, type: tasks:supply, side: red, pos: [6000, 0, -3000], heading: 270, start: ground }
  - { id: generator, type: tasks:generator, side: red, pos: [1000, 0, -2400], heading: 270, start: ground }
  - { id: switch, type: tasks:flag_stand, side: red, pos: [3000, 0, -3600], heading: 270, start: ground }
triggers: []
expect:
  - winner: any
  - printed: [reaches the switch, change places]
  - no_script_error: any
  - no_finding: any
