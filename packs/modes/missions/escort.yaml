# The scripts give the orders here, and name ships by index, so that it all flies in strict mode too.
name: Escort
description: 'The combat modes on ordinary aircraft: a guarded courier, two bandits, and a strafing run.'
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 9, minute: 30 }
time_scale: 1
weather: { preset: clear }
wind: { heading: 250, speed: 3 }
sides: [blue, red]
objects:
  - id: escort1
    type: starter:shrike
    side: blue
    pos: [-9000, 3300, -9600]
    heading: 90
    speed: 220
    ai: lua escort_guard
  - id: escort2
    type: starter:shrike
    side: blue
    pos: [-9800, 3100, -11400]
    heading: 90
    speed: 220
    ai: lua escort_guard
  - id: courier
    type: starter:tern
    side: blue
    pos: [-8000, 3000, -10500]
    heading: 90
    speed: 170
    ai: lua escort_courier
  - id: aide
    type: starter:tern
    side: blue
    pos: [-8200, 3000, -10650]
    heading: 90
    speed: 170
    ai: lua escort_aide
  - id: striker
    type: starter:shrike
    side: blue
    pos: [-1400, 1000, -8500]
    heading: 0
    speed: 200
    ai: lua escort_striker
    loadout: [starter:cannon, '-', '-']
  - id: bandit1
    type: starter:skua
    side: red
    pos: [9000, 3600, -14000]
    heading: 280
    speed: 230
    ai: lua escort_bandit
    loadout: [starter:heavy_cannon, '-', '-', '-', '-', '-']
  - id: bandit2
    type: starter:skua
    side: red
    pos: [17000, 3300, -9000]
    heading: 265
    speed: 220
    ai: lua escort_bandit
    loadout: [starter:heavy_cannon, '-', '-', '-', '-', '-']
  - id: truck1
    type: starter:truck
    side: red
    pos: [-1400, 0, -3200]
    heading: 90
    start: ground
  - id: truck2
    type: starter:truck
    side: red
    pos: [-1250, 0, -3000]
    heading: 45
    start: ground
triggers:
  - { on: destroy(courier), do: mission_failure }
  - { on: timer(150), do: mission_success }
expect:
  - { outcome: success, pass_rate: 0.7 }
  - { kills: [escort1, escort2], min: 1, pass_rate: 0.7 }
  - { kills: striker, min: 1 }
  - no_script_error: any
  - no_finding: any
