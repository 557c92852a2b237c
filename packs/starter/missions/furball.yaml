# All four pilots fly one script. A trigger can watch only one object, so a referee ends the fight.
name: Furball
description: Two against two over the mountains, with missiles and guns.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 17, minute: 20 }
time_scale: 1
weather: { preset: clear }
wind: { heading: 250, speed: 4 }
sides: [blue, red]
objects:
  - id: blue1
    type: starter:shrike
    side: blue
    pos: [-2600, 3400, 13000]
    heading: 60
    speed: 230
    ai: lua ace
  - id: blue2
    type: starter:shrike
    side: blue
    pos: [-3400, 3200, 11800]
    heading: 60
    speed: 230
    ai: lua ace
  - id: red1
    type: starter:skua
    side: red
    pos: [2600, 3600, 14500]
    heading: 270
    speed: 240
    ai: lua ace
  - id: red2
    type: starter:skua
    side: red
    pos: [2800, 3300, 16200]
    heading: 240
    speed: 240
    ai: lua ace
  - id: referee
    type: starter:referee
    side: blue
    pos: [-700, 0, 450]
    heading: 90
    start: ground
    ai: lua referee
triggers:
  - { on: timer(300), do: mission_failure }
expect:
  - { kills: [blue, red], min: 2, name: At least two are shot down }
  - no_finding: terrain
  - no_script_error: any
