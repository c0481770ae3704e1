folder: Kit
defaults: { type: gear }
entries:
  - slug: rope
    name: Rope
    icon: rope-coil
    system: { kind: kit, cost: 0 }
    description: |
      Fifty feet. It is good manners to offer a guest the other end.
  - slug: lantern
    name: Lantern
    icon: lantern-flame
    system: { kind: kit, cost: 0 }
    description: |
      Night comes whenever another sherd passes over, so sensible people carry one at noon.
  - slug: level-marble
    name: Level Marble
    icon: marbles
    system: { kind: kit, cost: 0 }
    description: |
      Every child is given one. Set it on the floor each morning; if it stays put, so can you.
  - slug: healers-bag
    name: Healer's Bag
    icon: apothecary
    system: { kind: kit, cost: 1 }
    description: |
      Needles, honey, willow bark, and a strap with other people's tooth marks in it. With it, a wound can be treated
      far from any house.
  - slug: spyglass
    name: Spyglass
    icon: spyglass
    system: { kind: kit, cost: 2 }
    description: |
      Shows you the place where you were born, going past at a distance, with somebody else's washing on the line.
  - slug: fiddle
    name: Fiddle
    icon: violin
    system: { kind: kit, cost: 1 }
    description: |
      Good for supper and a place by the fire in any house, and for rather more if you agree to stop.
  - slug: horse
    name: Horse
    icon: cavalry
    system: { kind: kit, cost: 2 }
    description: |
      Carries you and your baggage all day, and has to be blindfolded for ferries. It knows perfectly well.
