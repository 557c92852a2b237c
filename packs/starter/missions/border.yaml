# A zone is drawn in world X and Z, so a mission that has one cannot have an anchor: these objects are
# placed by latitude and longitude. The scripts know the first two by their indices, 0 and 1.
name: Border
description: Two aircraft cross the line. One turns back when it is warned, and one does not.
map: world
layer: world_clear
time: { hour: 7, minute: 10 }
time_scale: 1
weather: { preset: clear }
wind: { heading: 100, speed: 4 }
sides: [blue, red, green]
airspace_zones:
  - id: border
    type: circle
    owner: blue
    center: [2058871, 0, -3872173] # Haven
    radius: 30000
    alt_floor: 800 # above Haven's own traffic
    alt_ceiling: 6000
    policy: starter:border
objects:
  - id: intruder
    type: starter:albatross
    side: red
    lat: 46.13847
    lon: 152.00000
    pos: [0, 2300, 0]
    heading: 0
    speed: 160
    ai: lua border_intruder
  - id: stray
    type: starter:tern
    side: green
    lat: 46.19423
    lon: 151.79213
    pos: [0, 1500, 0]
    heading: 85
    speed: 130
    ai: lua border_stray
  - id: alert1
    type: starter:shrike
    side: blue
    lat: 46.50000
    lon: 151.98197
    pos: [0, 0, 0]
    heading: 90
    start: ground
    ai: lua border_interceptor
  - id: alert2
    type: starter:shrike
    side: blue
    lat: 46.50000
    lon: 151.98106
    pos: [0, 0, 0]
    heading: 90
    start: ground
    ai: lua border_interceptor
  - id: command
    type: starter:depot
    side: blue
    lat: 46.50450
    lon: 152.00784
    pos: [0, 0, 0]
    heading: 90
    start: ground
    ai: lua border_director
triggers:
  - { on: destroy(intruder), do: mission_success }
  - { on: destroy(command), do: mission_failure }
  - { on: timer(420), do: mission_failure }
expect:
  - outcome: success
  - { dead: intruder, by: [alert1, alert2] }
  - alive: [stray, command]
  - no_finding: any
  - no_script_error: any
