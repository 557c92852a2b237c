# Try: delay the wing's first order with `after: 30`, or take a fighter out of the bay.
name: Carrier
description: Four fighters launch from a carrier, beat off a raid, and fly home through its stern doors.
map: world
layer: world_clear
space: true
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 9, minute: 0 }
wind: { heading: 0, speed: 0 }
sides: [blue, red]
objects:
  - { id: alpha1, type: fleet:lancet, side: blue, pos: [0, 400000, 0], heading: 0, speed: 0, bay: haven }
  - { id: alpha2, type: fleet:lancet, side: blue, pos: [0, 400000, 0], heading: 0, speed: 0, bay: haven }
  - { id: alpha3, type: fleet:lancet, side: blue, pos: [0, 400000, 0], heading: 0, speed: 0, bay: haven }
  - { id: alpha4, type: fleet:lancet, side: blue, pos: [0, 400000, 0], heading: 0, speed: 0, bay: haven }
  - {
      id: haven,
      type: fleet:haven,
      side: blue,
      pos: [0, 400000, 0],
      heading: 0,
      speed: 10,
      ai: lua carrier_captain,
    }
  - { id: fang1, type: fleet:mantis, side: red, pos: [900, 400300, 4300], heading: 190, speed: 70 }
  - { id: fang2, type: fleet:mantis, side: red, pos: [1000, 400300, 4400], heading: 190, speed: 70 }
  - { id: fang3, type: fleet:mantis, side: red, pos: [800, 400300, 4400], heading: 190, speed: 70 }
  - { id: hammer1, type: fleet:maul, side: red, pos: [-700, 399850, 4600], heading: 170, speed: 50 }
  - { id: hammer2, type: fleet:maul, side: red, pos: [-850, 399850, 4750], heading: 170, speed: 50 }
triggers:
  - { on: destroy(haven), do: mission_failure }
  - { on: timer(480), do: mission_failure }
data:
  wings:
    alpha: [alpha1, alpha2, alpha3, alpha4]
    fang: [fang1, fang2, fang3]
    hammer: [hammer1, hammer2]
  skill: { alpha: veteran, alpha1: ace, fang: rookie, hammer: regular }
  orders:
    alpha:
      - { mode: chase, target: fang, priority: 70 }
      - { mode: chase, target: hammer, priority: 60 }
      - { mode: depart, target: haven, priority: 10 }
    haven: { mode: waypoints, points: [[0, 400000, 1500], [2500, 400000, 6000]], speed: 10 }
    fang:
      - { mode: guard, target: hammer, priority: 60 }
      - { mode: chase, target: alpha, priority: 50 }
      - { mode: depart, priority: 10 }
    hammer: { mode: chase, target: haven }
expect:
  - { runs: { seeds: 3 } }
  - outcome: success
  - { enters: [bay_emerge/doors, path, chase, bay_depart/approach, path], of: blue }
  - { kills: blue, min: 4 }
  - { alive: [alpha1, alpha2, alpha3, alpha4], min: 2, name: At least two fighters come home }
  - no_finding: any
  - no_script_error: any
