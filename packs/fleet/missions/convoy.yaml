# Try: take away the guards' order, or lower their skill, and count the freighters that get through.
name: Convoy
description: Four fighters guard four freighters from torpedo bombers, as far as the jump point.
map: world
layer: world_clear
space: true
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 10, minute: 0 }
time_scale: 1
wind: { heading: 0, speed: 0 }
sides: [blue, red]
objects:
  - { id: alpha1, type: fleet:lancet, side: blue, pos: [-100, 400150, 400], heading: 90, speed: 70 }
  - { id: alpha2, type: fleet:lancet, side: blue, pos: [-150, 400150, 350], heading: 90, speed: 70 }
  - { id: alpha3, type: fleet:lancet, side: blue, pos: [-150, 400150, 450], heading: 90, speed: 70 }
  - { id: alpha4, type: fleet:lancet, side: blue, pos: [-200, 400150, 300], heading: 90, speed: 70 }
  - { id: drover1, type: fleet:drover, side: blue, pos: [0, 400000, 0], heading: 90, speed: 20 }
  - { id: drover2, type: fleet:drover, side: blue, pos: [-140, 400000, -140], heading: 90, speed: 20 }
  - { id: drover3, type: fleet:drover, side: blue, pos: [-140, 400000, 140], heading: 90, speed: 20 }
  - { id: drover4, type: fleet:drover, side: blue, pos: [-280, 400000, 280], heading: 90, speed: 20 }
  - {
      id: beacon,
      type: fleet:picket,
      side: blue,
      pos: [-1500, 400100, 300],
      heading: 0,
      speed: 0,
      ai: lua convoy_referee,
    }
  - { id: raider1, type: fleet:maul, side: red, pos: [3900, 400200, 2200], heading: 270, speed: 55 }
  - { id: raider2, type: fleet:maul, side: red, pos: [3950, 400200, 2250], heading: 270, speed: 55 }
  - { id: reaver1, type: fleet:maul, side: red, pos: [3300, 399800, -4300], heading: 270, speed: 55 }
  - { id: reaver2, type: fleet:maul, side: red, pos: [3350, 399800, -4250], heading: 270, speed: 55 }
  - { id: escort1, type: fleet:mantis, side: red, pos: [4500, 400300, 2600], heading: 270, speed: 70 }
data:
  wings:
    alpha: [alpha1, alpha2, alpha3, alpha4]
    convoy: [drover1, drover2, drover3, drover4]
    raider: [raider1, raider2]
    reaver: [reaver1, reaver2]
  skill: { alpha: veteran, escort1: rookie }
  orders:
    alpha: [{ mode: guard, target: convoy }]
    convoy:
      - { mode: waypoints, points: [[900, 400000, 0], [1900, 400000, 200]], priority: 60 }
      - { mode: depart }
    raider: [{ mode: chase, target: convoy }, { mode: depart, priority: 10 }]
    reaver: [{ mode: chase, target: convoy }, { mode: depart, priority: 10 }]
    escort1: [{ mode: chase, target: alpha, forever: true }]
triggers:
  - { on: timer(240), do: mission_failure }
expect:
  - { outcome: success, pass_rate: 0.7 }
  - { enters: [guard, chase], of: alpha1 }
  - no_script_error: any
  - no_finding: any
