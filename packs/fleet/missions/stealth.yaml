# The Wraith shows only within about 900 m. The hunters know where it was when they set out.
name: Stealth
description: Two fighters hunt a Wraith. They fly to where it was, and sweep a box until it shows.
map: world
layer: world_clear
space: true
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 10, minute: 0 }
time_scale: 1
wind: { heading: 0, speed: 0 }
sides: [blue, red]
objects:
  - { id: hunter1, type: fleet:lancet, side: blue, pos: [-2000, 400000, 0], heading: 90, speed: 70 }
  - { id: hunter2, type: fleet:lancet, side: blue, pos: [-2050, 400000, -50], heading: 90, speed: 70 }
  - { id: courier, type: fleet:tender, side: blue, pos: [-2400, 400000, 300], heading: 90, speed: 50 }
  - { id: wraith, type: fleet:wraith, side: red, pos: [0, 400000, 0], heading: 180, speed: 60 }
data:
  wings:
    hunter: [hunter1, hunter2]
  skill: { hunter: veteran, wraith: ace }
  orders:
    hunter: [{ mode: chase, target: wraith }]
    courier: [{ mode: safety, seconds: 20, priority: 60 }, { mode: fly_to_ship, target: hunter1 }]
    wraith:
      - { mode: waypoints, points: [[0, 400000, -900], [250, 400100, -1350]], priority: 60 }
      - { mode: still }
triggers:
  - { on: destroy(wraith), do: mission_success }
  - { on: timer(240), do: mission_failure }
expect:
  - { outcome: success, pass_rate: 0.7 }
  - { enters: [chase/stealth_find, chase/stealth_sweep, chase/attack], of: hunter1 }
  - no_script_error: any
  - no_finding: any
