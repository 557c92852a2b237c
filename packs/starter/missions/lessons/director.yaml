name: Direct a mission
description: Spawn a target, watch the fight, and decide the outcome.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 9, minute: 30 }
time_scale: 1
wind: { heading: 0, speed: 0 }
sides: [blue, red]
objects:
  - id: hunter
    type: starter:shrike
    side: blue
    pos: [0, 2500, -3000]
    heading: 180
    speed: 220
    ai: lua ace
  - id: director
    type: starter:truck
    side: blue
    pos: [-900, 0, 160]
    heading: 180
    start: ground
    ai: lua lessons/director
triggers:
  - { on: destroy(hunter), do: mission_failure }
expect:
  - runs: { seconds: 90, ai: { director: lua solutions/director } } # `sortie test` flies the solution
  - { name: Give the hunter an enemy to shoot down, kills: hunter }
  - { name: Announce the kill by printing “splash”, printed: splash }
  - { name: End the mission in success, outcome: success }
  - no_script_error: any
