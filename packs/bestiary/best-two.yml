folder: Best Two
defaults: { type: creature, system: { ruleset: bestTwo } }
entries:
  - slug: bandit
    name: Bridge Bandit
    icon: rope-bridge
    system: { kind: person }
    endurance: 5
    will: 0
    skills: { combat: 2, athletics: 2, lore: 1, roguery: 2, survival: 2, social: 1 }
    items:
      - gear:sword
    description: |
      Waits until you are halfway over, then appears at the far end with a blade against the rope. It is the only
      bridge, and he lives on your side, so he is almost certainly bluffing. He yields as soon as he is losing, and
      asks if you know of any work.
  - slug: toll-sergeant
    name: Toll Sergeant
    icon: guards
    system: { kind: person }
    endurance: 8
    will: 2
    skills: { combat: 3, athletics: 2, lore: 1, roguery: 1, survival: 2, social: 2 }
    items:
      - abilities:drilled
      - gear:boar-spear
      - gear:round-shield
      - gear:quilted-jack
    description: |
      Guards a frontier that drifted off some years ago, and has had no orders to the contrary. She cannot be bribed,
      but she has not had a letter from headquarters since the old king's time and would do a good deal for one.
  - slug: wrecker-captain
    name: Wrecker Captain
    icon: pirate-captain
    system: { kind: person }
    endurance: 12
    will: 4
    skills: { combat: 4, athletics: 3, lore: 2, roguery: 3, survival: 1, social: 3 }
    items:
      - livings:sailor
      - abilities:dirty-tricks
      - abilities:lucky
      - gear:felling-axe
    description: |
      Hangs harbour lamps on a bare rock, and nets what falls out of the ferries. He rescues the passengers most
      tenderly and presents the bill at breakfast. Some have been working it off for so long that they think of him as
      a benefactor.
  - slug: crack-hob
    name: Crack Hob
    icon: goblin-head
    system: { kind: fey }
    endurance: 4
    will: 3
    skills: { combat: 1, athletics: 3, lore: 2, roguery: 4, survival: 2, social: 2 }
    items:
      - abilities:light-fingers
    description: |
      Lives in the crack in a cup, where there is more room than you would think. It takes one of every pair: gloves,
      oxen, twins. Mend the cup and you have it prisoner; break the cup and you have two hobs.
  - slug: lady-of-the-other-half
    name: Lady of the Other Half
    icon: woman-elf-face
    system: { kind: fey }
    endurance: 10
    will: 6
    skills: { combat: 2, athletics: 2, lore: 4, roguery: 3, survival: 1, social: 4 }
    items:
      - abilities:last-word
      - abilities:unnerving
      - gear:knife
    description: |
      Where a road runs off the edge, she keeps an inn on the part that is not there. The beds are excellent. Guests
      are safe for as long as they do not look out of the window, and she does so love to draw attention to the view.
  - slug: still-falling
    name: One of the Still-Falling
    icon: falling
    system: { kind: spirit }
    endurance: 6
    will: 2
    skills: { combat: 2, athletics: 4, lore: 2, roguery: 1, survival: 1, social: 2 }
    items:
      - abilities:unnerving
    description: |
      Someone who went over in the Drop and has not landed. They pass the same cliff every few years, with time for
      about six words. Families keep a list of questions ready. One that catches hold of you means no harm, but has
      three centuries of speed behind it.
  - slug: bell-widow
    name: Bell Widow
    icon: ringing-bell
    system: { kind: spirit }
    endurance: 8
    will: 4
    skills: { combat: 3, athletics: 1, lore: 4, roguery: 2, survival: 1, social: 3 }
    items:
      - abilities:creature-of-habit
      - { from: "gear:teeth-and-claws", name: Clapper, system: { lethality: ordinary } }
    description: |
      The voice of a church bell whose tower went one way and whose parish went another. She goes looking for the
      congregation, and when she finds a great-grandchild of it she calls them to worship, hourly, from just behind
      the head.
  - slug: underside-lizard
    name: Underside Lizard
    icon: gecko
    system: { kind: monster }
    endurance: 7
    will: 0
    skills: { combat: 3, athletics: 4, lore: 1, roguery: 3, survival: 2, social: 1 }
    items:
      - { from: "gear:teeth-and-claws", name: Jaws, system: { lethality: ordinary } }
    description: |
      As long as a hay cart. It lives on the bottom of the world and believes that we are the ones upside down. It
      reaches over the edge for sheep, as you might feel along a high shelf for a jar. Turn it on its back and it
      falls peacefully asleep.
  - slug: kiln-boar
    name: Kiln Boar
    icon: boar
    system: { kind: monster }
    endurance: 12
    will: 2
    skills: { combat: 4, athletics: 3, lore: 1, roguery: 1, survival: 3, social: 1 }
    items:
      - abilities:stubborn
      - { from: "gear:teeth-and-claws", name: Tusks, system: { lethality: heavy } }
      - { from: "gear:quilted-jack", name: Fired Hide }
    description: |
      Wallows in clay and then sleeps in charcoal burners' fires, a coat a year, until it rings when struck. An old
      one can walk through a wall. A bucket of cold water at the right moment will crack it out of its shell, pink and
      mortified.
  - slug: gap-eel
    name: Gap Eel
    icon: eel
    system: { kind: monster }
    endurance: 16
    will: 0
    skills: { combat: 4, athletics: 4, lore: 1, roguery: 2, survival: 3, social: 1 }
    items:
      - { from: "gear:teeth-and-claws", name: Gape, system: { lethality: monstrous } }
    description: |
      When the sea drained away, the eels declined to notice. This one is ninety feet long and swims in cloud. Each
      autumn it makes for a spawning ground that no longer exists, by the old route, through whatever has been built
      there.
