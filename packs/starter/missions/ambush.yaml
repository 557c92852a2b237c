# The director, which rides the truck, puts out the bait and springs the trap. It knows the fighters by
# their indices, which follow the order of this list.
name: Ambush
description: A lone trainer circles in a valley, and two fighters wait behind the ridge.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 17, minute: 45 }
time_scale: 1
weather: { preset: clear }
wind: { heading: 250, speed: 4 }
sides: [blue, red]
objects:
  - id: blue1
    type: starter:shrike
    side: blue
    pos: [-2000, 1900, 2000]
    heading: 5
    speed: 230
    ai: lua ace
  - id: blue2
    type: starter:shrike
    side: blue
    pos: [-2900, 2000, 1200]
    heading: 8
    speed: 230
    ai: lua ace
  - id: red1
    type: starter:skua
    side: red
    pos: [13000, 1700, 9500]
    heading: 0
    speed: 200
    ai: lua ambush_lurker
    loadout: [starter:heavy_cannon, starter:thorn, starter:thorn, '-', '-', '-']
  - id: red2
    type: starter:skua
    side: red
    pos: [13200, 1800, 8700]
    heading: 0
    speed: 200
    ai: lua ambush_lurker
    loadout: [starter:heavy_cannon, starter:thorn, starter:thorn, '-', '-', '-']
  - id: director
    type: starter:referee
    side: blue
    pos: [0, 0, 300]
    heading: 90
    start: ground
    ai: lua ambush_director
triggers:
  - { on: timer(420), do: mission_failure }
expect:
  - printed: [one slow contact, Bandits]
  - { kills: [blue, red], min: 2, name: At least two are shot down }
  - no_script_error: any
