# The pilot is told nothing of where the targets are. Move them, and it searches until it finds them.
name: Strike
description: From the runway to a landing party on the coast, with bomb, rockets and gun, and home again.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 17, minute: 35 }
time_scale: 1
weather: { preset: clear }
wind: { heading: 110, speed: 5 }
sides: [blue, red]
objects:
  - id: striker
    type: starter:shrike
    side: blue
    pos: [-1450, 0, 0]
    heading: 90
    start: ground
    ai: lua strike
    loadout: [starter:cannon, '-', '-', starter:rockets, starter:bomb]
  - id: operations
    type: starter:referee
    side: blue
    pos: [-900, 0, 160]
    heading: 180
    start: ground
    ai: lua landing_referee
  - { id: truck1, type: starter:truck, side: red, pos: [-4300, 0, -3200], heading: 40, start: ground }
  - { id: truck2, type: starter:truck, side: red, pos: [-4715, 0, -3620], heading: 40, start: ground }
  - { id: truck3, type: starter:truck, side: red, pos: [-4740, 0, -3640], heading: 40, start: ground }
triggers:
  - { on: destroy(striker), do: mission_failure }
  - { on: timer(590), do: mission_failure }
expect:
  - outcome: success
  - { dead: red, by: striker }
  - { enters: [take off, search, dive/bomb, land], of: striker }
  - { always: hp, of: striker, min: 100, name: The striker is never damaged }
  - no_finding: any
