# The same script flies any jet: change the type to starter:shrike or starter:skua.
name: Circuit
description: A trainer asks the tower, takes off, climbs to 3,200 m, comes back and lands.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 8, minute: 10 }
time_scale: 1
weather: { preset: partly_cloudy }
wind: { heading: 130, speed: 6 }
sides: [blue]
objects:
  - id: trainer
    type: starter:tern
    side: blue
    pos: [-1450, 0, 0]
    heading: 90
    start: ground
    ai: lua circuit
  - id: operations
    type: starter:referee
    side: blue
    pos: [-900, 0, 160]
    heading: 180
    start: ground
    ai: lua landing_referee
triggers:
  - { on: destroy(trainer), do: mission_failure }
  - { on: timer(590), do: mission_failure }
expect:
  - outcome: success
  - { sometime: altitude, of: trainer, min: 3200 }
  - { always: hp, of: trainer, min: 80, name: The trainer is never damaged }
  - { at_end: gear, of: trainer, min: 1, name: It stops on its wheels }
  - no_finding: any
