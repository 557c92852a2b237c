# A loadout lists stores by station, and a dash empties one.
name: Guns only
description: A light fighter that turns against a heavy one that climbs, with cannon alone.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 15, minute: 30 }
time_scale: 1
weather: { preset: clear }
wind: { heading: 250, speed: 4 }
sides: [blue, red]
objects:
  - id: blue
    type: starter:shrike
    side: blue
    pos: [-1200, 3200, 9000]
    heading: 0
    speed: 210
    ai: lua ace
    loadout: [starter:cannon, '-', '-']
  - id: red
    type: starter:skua
    side: red
    pos: [1200, 3200, 9000]
    heading: 180
    speed: 210
    ai: lua ace
    loadout: [starter:heavy_cannon, '-', '-', '-', '-', '-']
triggers:
  - { on: destroy(red), do: mission_success }
  - { on: destroy(blue), do: mission_failure }
  - { on: timer(300), do: mission_failure }
expect:
  - runs: { seconds: 180 }
  - { kills: [blue, red], name: One shoots the other down }
  - no_finding: terrain
  - no_script_error: any
