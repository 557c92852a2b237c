# Try: give the tender's `pos` the far side of the freighter, or order the fighter away as it is served.
name: Rearm
description: A battered, empty fighter calls the support ship, which docks, repairs it, rearms it and backs away.
map: world
layer: world_clear
space: true
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 15, minute: 30 }
wind: { heading: 0, speed: 0 }
sides: [blue]
objects:
  - {
      id: alpha1,
      type: fleet:lancet,
      side: blue,
      pos: [350, 400040, 250],
      heading: 250,
      speed: 50,
      hull: 0.3,
      ammo: 0,
    }
  - { id: tender, type: fleet:tender, side: blue, pos: [0, 400000, 0], heading: 20, speed: 0, docked: drover }
  - { id: drover, type: fleet:drover, side: blue, pos: [0, 400000, 0], heading: 20, speed: 8 }
  - { id: alpha2, type: fleet:lancet, side: blue, pos: [300, 400060, 420], heading: 250, speed: 50 }
  - {
      id: beacon,
      type: fleet:picket,
      side: blue,
      pos: [-450, 399900, 700],
      heading: 0,
      speed: 0,
      ai: lua rearm_referee,
    }
triggers:
  - { on: destroy(alpha1), do: mission_failure }
  - { on: timer(180), do: mission_failure }
data:
  patient: alpha1
  orders:
    alpha1: { mode: stay_near, target: drover, distance: 400 }
    alpha2: { mode: guard, target: drover }
    drover: { mode: waypoints, points: [[1400, 400000, 3800]], speed: 8 }
expect:
  - { runs: { seeds: 3 } }
  - { outcome: success, before: 90 }
  - {
      enters:
        [
          dock/4A hold,
          dock/undock,
          support,
          dock/0 plan,
          dock/1 approach,
          dock/2 align,
          dock/3 latch,
          dock/4 service,
          dock/undock,
        ],
      of: tender,
    }
  - { enters: [be_repaired/waiting, be_repaired/latched, be_repaired/parting], of: alpha1 }
  - { at_end: hp, of: alpha1, min: 100, name: The fighter ends whole }
  - { always: hp, of: tender, min: 160, name: The tender never bumps into anything }
  - no_finding: any
  - no_script_error: any
