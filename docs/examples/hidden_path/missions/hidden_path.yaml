# The site only watches. Select it to see whom it holds.
name: Hidden path
description: One bot keeps to the valleys, and another flies straight over the ridge.
map: world
layer: world_clear
anchor: { lat: 46.5, lon: 152.0 } # positions are [east, altitude, north] of this, in metres
time: { hour: 17, minute: 0 }
time_scale: 1
wind: { heading: 0, speed: 0 }
sides: [blue, red]
navigation: { center: [-6000, 0, 7000], size: 18000, spacing: 400, max_slope: 10 }
objects:
  - {
      id: hidden,
      type: tasks:shrike,
      side: blue,
      pos: [-1300, 250, 12000],
      heading: 195,
      speed: 180,
      ai: lua sneak,
    }
  - {
      id: straight,
      type: tasks:shrike,
      side: blue,
      pos: [-1300, 900, 12000],
      heading: 240,
      speed: 180,
      ai: lua beeline,
    }
  - { id: rendezvous, type: starter:truck, side: blue, pos: [-13000, 0, 6200], heading: 0, start: ground }
  - { id: sam, type: starter:sam_site, side: red, pos: [2000, 0, 10000], heading: 0, start: ground }
triggers:
  - { on: timer(300), do: mission_failure }
expect:
  - outcome: success
  - { alive: [hidden, straight], min: 2 }
  - no_finding: any
