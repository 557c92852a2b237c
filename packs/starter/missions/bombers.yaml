# Each gunner rolls a skill from the range given, the same on every run.
name: Bomber intercept
description: Two fighters must get past the tail gunners before the bombers reach the depot.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 8, minute: 0 }
time_scale: 1
weather: { preset: clear }
wind: { heading: 250, speed: 4 }
sides: [blue, red]
objects:
  - id: blue1
    type: starter:shrike
    side: blue
    pos: [-2000, 2900, -23500]
    heading: 20
    speed: 280
    ai: lua ace
  - id: blue2
    type: starter:shrike
    side: blue
    pos: [2500, 2700, -24500]
    heading: 340
    speed: 280
    ai: lua ace
  - id: bomber1
    type: starter:albatross
    side: red
    pos: [0, 2300, -19000]
    heading: 0
    speed: 190
    ai: lua bomber
    crew: { skill: [0.4, 0.9] }
  - id: bomber2
    type: starter:albatross
    side: red
    pos: [500, 2400, -19600]
    heading: 0
    speed: 190
    ai: lua bomber
    crew: { skill: [0.4, 0.9] }
  - id: depot
    type: starter:depot
    side: blue
    pos: [600, 0, 500]
    heading: 90
    start: ground
    ai: lua referee
triggers:
  - { on: destroy(depot), do: mission_failure }
  - { on: timer(300), do: mission_failure }
expect:
  - { kills: [blue1, blue2], name: The fighters shoot down a bomber }
  - { sometime: shots, of: [bomber1, bomber2], min: 1, name: Both bombers fire }
  - no_script_error: any
