# At night an eye takes four times as long to find anything, and cloud slows it further.
name: Night fight
description: Two fighters hunt each other by radar, where eyes are slow to help.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 22, minute: 30 }
time_scale: 1
weather: { preset: partly_cloudy }
wind: { heading: 250, speed: 4 }
sides: [blue, red]
objects:
  - id: blue
    type: starter:skua
    side: blue
    pos: [-7000, 3500, -3000]
    heading: 70
    speed: 240
    ai: lua ace
  - id: red
    type: starter:skua
    side: red
    pos: [7000, 4200, 6000]
    heading: 220
    speed: 240
    ai: lua ace
triggers:
  - { on: destroy(red), do: mission_success }
  - { on: destroy(blue), do: mission_failure }
  - { on: timer(300), do: mission_failure }
expect:
  - runs: { seconds: 180 }
  - { kills: [blue, red], name: One shoots the other down }
  - no_finding: terrain
  - no_script_error: any
