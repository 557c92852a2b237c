# The site sees 15 km, but not through the ground. It fires only ahead of itself, so its heading matters.
name: SAM strike
description: Two raiders come down the valley against a missile site and its flak.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 7, minute: 15 }
time_scale: 1
weather: { preset: clear }
wind: { heading: 250, speed: 4 }
sides: [blue, red]
objects:
  - id: raider1
    type: starter:shrike
    side: blue
    pos: [-2100, 500, 9500]
    heading: 178
    speed: 250
    ai: lua raider
    loadout: [starter:cannon, '-', '-', starter:rockets, starter:bomb]
  - id: raider2
    type: starter:shrike
    side: blue
    pos: [-1700, 600, 11500]
    heading: 185
    speed: 250
    ai: lua raider
    loadout: [starter:cannon, '-', '-', starter:rockets, starter:bomb]
  - id: sam
    type: starter:sam_site
    side: red
    pos: [-1000, 0, -2600]
    heading: 0
    start: ground
    ai: sam 9000 90 10
  - id: flak
    type: starter:flak
    side: red
    pos: [-700, 0, -2900]
    heading: 0
    start: ground
  - id: depot
    type: starter:depot
    side: red
    pos: [-1400, 0, -3200]
    heading: 90
    start: ground
  - id: truck
    type: starter:truck
    side: red
    pos: [-1250, 0, -3100]
    heading: 45
    start: ground
triggers:
  - { on: destroy(sam), do: mission_success }
  - { on: timer(300), do: mission_failure }
expect:
  - outcome: success
  - { sometime: shots, of: sam, min: 1, name: The site fires }
  - { dead: sam, by: [raider1, raider2] }
  - no_script_error: any
