folder: Wonders
defaults: { type: gear }
entries:
  - slug: underside-boots
    name: Underside Boots
    icon: walking-boot
    system: { kind: kit, cost: 3 }
    adds: { system.skills.athletics: 1 }
    description: |
      Soled with skin from the lizards that live beneath the world. They come off the floor with a small kiss. **+1
      Athletics** while equipped.
  - slug: piece-of-home
    name: Piece of Home
    icon: broken-pottery
    system: { kind: kit, cost: 2 }
    adds: { system.will.max: 1 }
    description: |
      A chip of the ground you were born on. Hung on a string, it leans toward the rest. **+1 to your greatest will**
      while equipped.
  - slug: ballast-stone
    name: Ballast Stone
    icon: stone-block
    system: { kind: kit, cost: 3 }
    adds: { system.endurance.max: 3, system.skills.athletics: -1 }
    description: |
      A pebble that fell from a god's apron. Nothing can knock you down, and stairs are a trial. **+3 to your greatest
      endurance and −1 Athletics** while equipped.
  - slug: potters-thumbprint
    name: The Potter's Thumbprint
    icon: finger-print
    system: { kind: kit, cost: 6 }
    adds: { system.poolBonus: 1, system.will.max: -3 }
    description: |
      A flake of glaze, marked by whoever made the world. Your hands know how everything ought to go, and you begin to
      feel that they are not quite yours. **+1 die on every test and −3 to your greatest will** while equipped.
