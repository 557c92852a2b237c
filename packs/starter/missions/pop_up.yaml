name: Pop-up
description: A helicopter hides behind a ridge, rises to fire at a flak gun, and drops out of sight.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 16, minute: 30 }
time_scale: 1
wind: { heading: 0, speed: 0 }
sides: [blue, red]
objects:
  - {
      id: kestrel,
      type: starter:kestrel,
      side: blue,
      pos: [9100, 40, -6700],
      heading: 345,
      speed: 30,
      ai: lua pop_up,
    }
  - { id: gun, type: starter:flak, side: red, pos: [6600, 0, -2300], heading: 150, start: ground }
triggers:
  - { on: destroy(kestrel), do: mission_failure }
  - { on: destroy(gun), do: mission_success }
  - { on: timer(240), do: mission_failure }
vary:
  - {
      of: kestrel,
      east: [-300, 600],
      north: [-500, 0],
      altitude: [30, 120],
      speed: [0, 40],
      heading: [-90, 90],
      fuel: [0.3, 1],
    }
expect:
  - outcome: success
  - no_finding: any
