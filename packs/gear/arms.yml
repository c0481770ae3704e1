folder: Weapons
defaults: { type: gear, system: { kind: weapon } }
entries:
  - slug: boat-hook
    name: Boat Hook
    icon: fishing-hook
    system: { lethality: ordinary, skill: spears, cost: 1 }
    description: |
      Nine feet of ash with an iron beak, for catching hold of a country as it goes by. It also settles who is getting
      off the ferry.
  - slug: knife
    name: Knife
    icon: plain-dagger
    system: { lethality: light, skill: knives, cost: 0 }
    description: |
      Cuts bread, rope and toenails, in an order best not asked about. Everybody has one.
  - slug: staff
    name: Staff
    icon: bo
    system: { lethality: light, skill: cudgels, cost: 0 }
    description: |
      For testing whether the ground ahead is attached to the ground behind. It leaves an enemy able to apologise.
  - slug: sword
    name: Sword
    icon: broadsword
    system: { lethality: ordinary, skill: swords, cost: 1 }
    description: |
      Made before the Drop, for a war between two kingdoms that are now four hundred miles apart, vertically.
  - slug: boar-spear
    name: Boar Spear
    icon: barbed-spear
    system: { lethality: heavy, skill: spears, cost: 1 }
    description: |
      The crossbar is there to stop the boar from walking up the shaft to discuss it. Somebody found that out.
  - slug: felling-axe
    name: Felling Axe
    icon: wood-axe
    system: { lethality: heavy, skill: axes, cost: 1 }
    description: |
      Slow, honest and hard to take back. Those who carry one into a quarrel should decide beforehand whether they
      mean to spare anybody.
  - slug: rivet-hammer
    name: Rivet Hammer
    icon: warhammer
    system: { lethality: heavy, skill: cudgels, cost: 1 }
    description: |
      Twelve pounds of iron for closing the rivets that hold one field to the next. Its ring carries to three sherds
      on a still day.
  - slug: bow
    name: Bow
    icon: bow-arrow
    system: { lethality: ordinary, skill: archery, cost: 1, ranged: true, reach: 60 }
    description: |
      Yew, with a reel of thread at the grip. Where most misses fall for ever, arrows are worth winding back in.
  - slug: sling
    name: Sling
    icon: sling
    system: { lethality: light, skill: slings, cost: 0, ranged: true, reach: 30 }
    description: |
      Worn as a belt or a hair ribbon in towns where weapons are left at the gate.
  - slug: crossbow
    name: Crossbow
    icon: crossbow
    system: { lethality: heavy, skill: archery, cost: 2, ranged: true, reach: 40 }
    description: |
      Built to put a mooring line into a passing island. It will put one into anything.
  - slug: harpoon
    name: Harpoon
    icon: thrown-spear
    system: { lethality: ordinary, skill: spears, cost: 1, ranged: true, reach: 12 }
    description: |
      Comes with twelve paces of line and a loop for your wrist. Think about the size of the thing before you use the
      loop.
  - slug: teeth-and-claws
    flags: { forHeroes: false }
    name: Teeth and Claws
    icon: claw-slashes
    system: { lethality: ordinary, skill: brawling, cost: 0 }
    description: |
      Not for sale, or not by the first owner. Give this to a creature, rename it, and set how deadly it is.
