# The side whose capital ship outlasts the other's wins.
name: Battle
description: Two capital ships close to broadside range, while 24 smaller craft fight round them.
map: world
layer: world_clear
space: true
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 10, minute: 0 }
time_scale: 1
wind: { heading: 0, speed: 0 }
sides: [blue, red]
objects:
  - { id: alpha1, type: fleet:lancet, side: blue, pos: [-1300, 400200, 300], heading: 90, speed: 70 }
  - { id: alpha2, type: fleet:lancet, side: blue, pos: [-1350, 400200, 250], heading: 90, speed: 70 }
  - { id: alpha3, type: fleet:lancet, side: blue, pos: [-1350, 400200, 350], heading: 90, speed: 70 }
  - { id: alpha4, type: fleet:lancet, side: blue, pos: [-1400, 400200, 200], heading: 90, speed: 70 }
  - { id: beta1, type: fleet:lancet, side: blue, pos: [-1700, 400150, -800], heading: 90, speed: 70 }
  - { id: beta2, type: fleet:lancet, side: blue, pos: [-1750, 400150, -650], heading: 90, speed: 70 }
  - { id: beta3, type: fleet:lancet, side: blue, pos: [-1750, 400150, -550], heading: 90, speed: 70 }
  - { id: beta4, type: fleet:lancet, side: blue, pos: [-1800, 400150, -700], heading: 90, speed: 70 }
  - { id: gamma1, type: fleet:maul, side: blue, pos: [-2300, 399850, 700], heading: 90, speed: 50 }
  - { id: gamma2, type: fleet:maul, side: blue, pos: [-2350, 399850, 650], heading: 90, speed: 50 }
  - { id: gamma3, type: fleet:maul, side: blue, pos: [-2350, 399850, 750], heading: 90, speed: 50 }
  - { id: resolute, type: fleet:bastion, side: blue, pos: [-1500, 400000, -300], heading: 70, speed: 16 }
  - { id: lookout, type: fleet:picket, side: blue, pos: [-900, 399850, -900], heading: 90, speed: 0 }
  - { id: kappa1, type: fleet:mantis, side: red, pos: [1300, 400250, -300], heading: 270, speed: 70 }
  - { id: kappa2, type: fleet:mantis, side: red, pos: [1350, 400250, -250], heading: 270, speed: 70 }
  - { id: kappa3, type: fleet:mantis, side: red, pos: [1350, 400250, -350], heading: 270, speed: 70 }
  - { id: kappa4, type: fleet:mantis, side: red, pos: [1400, 400250, -200], heading: 270, speed: 70 }
  - { id: sigma1, type: fleet:mantis, side: red, pos: [1700, 400150, 800], heading: 270, speed: 70 }
  - { id: sigma2, type: fleet:mantis, side: red, pos: [1750, 400150, 850], heading: 270, speed: 70 }
  - { id: sigma3, type: fleet:mantis, side: red, pos: [1750, 400150, 750], heading: 270, speed: 70 }
  - { id: sigma4, type: fleet:mantis, side: red, pos: [1800, 400150, 900], heading: 270, speed: 70 }
  - { id: omega1, type: fleet:maul, side: red, pos: [2300, 399850, -600], heading: 270, speed: 50 }
  - { id: omega2, type: fleet:maul, side: red, pos: [2350, 399850, -550], heading: 270, speed: 50 }
  - { id: omega3, type: fleet:maul, side: red, pos: [2350, 399850, -650], heading: 270, speed: 50 }
  - { id: tyrant, type: fleet:bastion, side: red, pos: [1500, 400000, 500], heading: 290, speed: 16 }
  - { id: watcher, type: fleet:picket, side: red, pos: [900, 399850, 1100], heading: 270, speed: 0 }
data:
  wings:
    alpha: [alpha1, alpha2, alpha3, alpha4]
    beta: [beta1, beta2, beta3, beta4]
    gamma: [gamma1, gamma2, gamma3]
    kappa: [kappa1, kappa2, kappa3, kappa4]
    sigma: [sigma1, sigma2, sigma3, sigma4]
    omega: [omega1, omega2, omega3]
  skill: { alpha: veteran, alpha1: ace, kappa: veteran, kappa1: ace, beta4: rookie, sigma4: rookie }
  orders:
    alpha: [{ mode: chase, target: kappa, priority: 60 }, { mode: chase }]
    beta: [{ mode: guard, target: resolute }]
    gamma:
      - { mode: stay_near, target: resolute, distance: 900, seconds: 25, priority: 60 }
      - { mode: strafe, target: tyrant, subsystem: turret }
    kappa: [{ mode: chase, target: alpha, priority: 60 }, { mode: chase }]
    sigma: [{ mode: guard, target: tyrant }]
    omega:
      - { mode: stay_near, target: tyrant, distance: 900, seconds: 25, priority: 60 }
      - { mode: strafe, target: resolute, subsystem: turret }
    tyrant: [{ mode: big_ship, target: resolute, style: parallel }]
triggers:
  - { on: destroy(tyrant), do: mission_success }
  - { on: destroy(resolute), do: mission_failure }
expect:
  - runs: { seconds: 600 }
  - { alive: [resolute, tyrant], max: 1, name: A capital ship falls }
  - no_script_error: any
  - no_finding: any
