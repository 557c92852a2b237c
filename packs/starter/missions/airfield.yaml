# Three jets leave and three aircraft arrive. The second trainer follows the first too closely, and is
# sent round. Open the tower panel to see the queues and hear why.
name: Busy airfield
description: Six aircraft, one runway and one tower, with a go-around.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 17, minute: 20 }
time_scale: 1
weather: { preset: clear }
wind: { heading: 120, speed: 5 }
sides: [blue]
objects:
  - id: first
    type: starter:tern
    side: blue
    pos: [-8600, 470, 0]
    heading: 90
    speed: 80
    ai: lua airfield_arrival
  - id: hasty
    type: starter:tern
    side: blue
    pos: [-10400, 580, 0]
    heading: 90
    speed: 80
    ai: lua airfield_arrival
  - id: heavy
    type: starter:albatross
    side: blue
    pos: [4500, 900, -32500]
    heading: 340
    speed: 120
    ai: lua airfield_arrival
  - id: operations
    type: starter:referee
    side: blue
    pos: [-900, 0, 160]
    heading: 180
    start: ground
    ai: lua airfield_director
triggers:
  - { on: mission_start, do: 'atc_scramble starter:haven starter:shrike 2' }
  - { on: timer(60), do: 'atc_scramble starter:haven starter:skua' }
  - { on: destroy(first), do: mission_failure }
  - { on: destroy(hasty), do: mission_failure }
  - { on: destroy(heavy), do: mission_failure }
  - { on: timer(590), do: mission_failure }
expect:
  - outcome: success
  - { always: hp, of: blue, min: 80, name: No aircraft is badly damaged }
  - alive: blue
  - no_finding: any
  - no_script_error: any
