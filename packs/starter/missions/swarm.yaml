name: Swarm
description: Sixteen quadcopters rush a flak gun from all sides, and it cannot shoot them all.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 7, minute: 30 }
time_scale: 1
wind: { heading: 0, speed: 0 }
sides: [blue, red]
objects:
  - { id: gnat1, type: starter:gnat, side: blue, pos: [300, 70, -2650], heading: 0, speed: 20 }
  - { id: gnat2, type: starter:gnat, side: blue, pos: [-94, 70, -2602], heading: 22.5, speed: 20 }
  - { id: gnat3, type: starter:gnat, side: blue, pos: [-407, 70, -2357], heading: 45, speed: 20 }
  - { id: gnat4, type: starter:gnat, side: blue, pos: [-652, 70, -2044], heading: 67.5, speed: 20 }
  - { id: gnat5, type: starter:gnat, side: blue, pos: [-700, 70, -1650], heading: 90, speed: 20 }
  - { id: gnat6, type: starter:gnat, side: blue, pos: [-652, 70, -1256], heading: 112.5, speed: 20 }
  - { id: gnat7, type: starter:gnat, side: blue, pos: [-407, 70, -943], heading: 135, speed: 20 }
  - { id: gnat8, type: starter:gnat, side: blue, pos: [-94, 70, -698], heading: 157.5, speed: 20 }
  - { id: gnat9, type: starter:gnat, side: blue, pos: [300, 70, -650], heading: 180, speed: 20 }
  - { id: gnat10, type: starter:gnat, side: blue, pos: [694, 70, -698], heading: 202.5, speed: 20 }
  - { id: gnat11, type: starter:gnat, side: blue, pos: [1007, 70, -943], heading: 225, speed: 20 }
  - { id: gnat12, type: starter:gnat, side: blue, pos: [1252, 70, -1256], heading: 247.5, speed: 20 }
  - { id: gnat13, type: starter:gnat, side: blue, pos: [1300, 70, -1650], heading: 270, speed: 20 }
  - { id: gnat14, type: starter:gnat, side: blue, pos: [1252, 70, -2044], heading: 292.5, speed: 20 }
  - { id: gnat15, type: starter:gnat, side: blue, pos: [1007, 70, -2357], heading: 315, speed: 20 }
  - { id: gnat16, type: starter:gnat, side: blue, pos: [694, 70, -2602], heading: 337.5, speed: 20 }
  - {
      id: watcher,
      type: starter:gnat,
      side: blue,
      pos: [-200, 260, -2050],
      heading: 50,
      speed: 0,
      ai: lua hover_in_place,
    }
  - { id: gun, type: starter:flak, side: red, pos: [300, 0, -1650], heading: 270, start: ground }
triggers:
  - { on: destroy(gun), do: mission_success }
  - { on: timer(120), do: mission_failure }
vary:
  - { of: blue, east: [-40, 40], north: [-40, 40], speed: [0, 30] }
expect:
  - outcome: success
  - no_finding: hollow-success
  - no_script_error: any
