name: Launch and recovery
description: A jet takes the catapult of a moving carrier, flies a circuit and catches the wire.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 17, minute: 15 }
time_scale: 1
wind: { heading: 90, speed: 4 }
sides: [blue]
objects:
  - {
      id: carrier,
      type: builtin:carrier,
      side: blue,
      pos: [2000, 0, -9000],
      heading: 90,
      speed: 8,
      ai: lua deck_captain,
    }
  - {
      id: jet,
      type: starter:tern,
      side: blue,
      pos: [2040, 20, -9000],
      heading: 90,
      speed: 0,
      ai: lua deck_pilot,
    }
triggers:
  - { on: destroy(jet), do: mission_failure }
  - { on: timer(590), do: mission_failure }
vary:
  - { of: jet, fuel: [0.3, 1] }
  - { wind: [0, 10] }
expect:
  - outcome: success
  - { always: hp, of: jet, min: 80, name: The jet is never damaged }
  - no_finding: any
