# Try: add `without: [asteroids]` under `data`, and count the freighters that get through.
name: Asteroid field
description: Three twin-gun fighters shoot a way through drifting rocks for two freighters, with a raider waiting.
map: world
layer: world_clear
space: true
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 15, minute: 0 }
time_scale: 1
wind: { heading: 0, speed: 0 }
sides: [blue, red]
objects:
  - {
      id: alpha1,
      type: fleet:lancet,
      side: blue,
      pos: [-50, 400100, 250],
      heading: 90,
      speed: 60,
      loadout: [fleet:laser, fleet:needle, '-', fleet:laser],
    }
  - {
      id: alpha2,
      type: fleet:lancet,
      side: blue,
      pos: [-100, 400100, 200],
      heading: 90,
      speed: 60,
      loadout: [fleet:laser, fleet:needle, '-', fleet:laser],
    }
  - {
      id: alpha3,
      type: fleet:lancet,
      side: blue,
      pos: [-100, 400100, 300],
      heading: 90,
      speed: 60,
      loadout: [fleet:laser, fleet:needle, '-', fleet:laser],
    }
  - { id: drover1, type: fleet:drover, side: blue, pos: [0, 400000, 0], heading: 90, speed: 20 }
  - { id: drover2, type: fleet:drover, side: blue, pos: [-140, 400000, -140], heading: 90, speed: 20 }
  - {
      id: beacon,
      type: fleet:picket,
      side: blue,
      pos: [-1500, 400500, 300],
      heading: 0,
      speed: 0,
      ai: lua asteroid_field,
    }
  - { id: raider, type: fleet:mantis, side: red, pos: [5200, 400200, 1500], heading: 270, speed: 0 }
data:
  wings:
    alpha: [alpha1, alpha2, alpha3]
    convoy: [drover1, drover2]
  skill: { alpha: veteran, raider: rookie }
  orders:
    alpha: [{ mode: guard, target: convoy }]
    convoy:
      - { mode: waypoints, points: [[2300, 400000, 0]], priority: 60 }
      - { mode: depart }
    raider: [{ mode: still, seconds: 35, priority: 60 }, { mode: chase, target: alpha }]
triggers:
  - { on: timer(200), do: mission_failure }
expect:
  - { outcome: success, pass_rate: 0.8 }
  - { enters: guard/shoot_asteroid, of: alpha1 }
  - no_script_error: any
  - no_finding: any
