folder: Best Two
defaults: { type: hero, system: { ruleset: bestTwo } }
entries:
  - slug: odile
    name: Odile Tarpenny
    icon: swordwoman
    skills: { combat: 3, athletics: 3, lore: 1, roguery: 1, survival: 2, social: 2 }
    items:
      - livings:sailor
      - abilities:stubborn
      - abilities:lucky
      - gear:boat-hook
      - gear:rope
      - gear:level-marble
    description: |
      Mate of the ferry *Reasonable Doubt* for nine years, until she turned it round in a gale to pick up one
      passenger's hat, with the passenger still in it. The owners docked her the day's takings. She docked them the
      boat hook.

      She goes first over any drop and cannot leave a knot as she found it. She is looking for the sherd where her
      mother's half of the house went.
  - slug: barnaby
    name: Barnaby Quoin
    icon: beard
    skills: { combat: 3, athletics: 2, lore: 3, roguery: 1, survival: 2, social: 1 }
    items:
      - livings:smith
      - abilities:creature-of-habit
      - abilities:eager
      - gear:rivet-hammer
      - gear:quilted-jack
      - gear:lantern
    description: |
      A riveter, large and shy, who has read every book in his village four times; there are five. He believes that
      the world could be put back together if someone would only number the pieces, and he has begun a list.

      Talking to strangers makes his ears glow. He would much rather be asked to lift something.
  - slug: nan
    name: Nan Sorrel
    icon: nun-face
    skills: { combat: 1, athletics: 2, lore: 3, roguery: 1, survival: 3, social: 2 }
    items:
      - livings:healer
      - abilities:stubborn
      - abilities:second-thoughts
      - gear:staff
      - gear:healers-bag
    description: |
      Sixty-eight, and has delivered everybody in Nether Handle under fifty, including the magistrate, as she reminds
      him in court. Last spring she trained up a successor, handed over the good scissors and walked out of the gate.

      She has heard a lot about gods and would like to have a look at one. Some of them sound peaky.
  - slug: pim
    name: Pim Ninefingers
    icon: hooded-figure
    skills: { combat: 1, athletics: 2, lore: 2, roguery: 3, survival: 1, social: 3 }
    items:
      - livings:minstrel
      - abilities:lucky
      - abilities:contrary
      - gear:knife
      - gear:fiddle
    description: |
      Has ten fingers. The name came with the fiddle, as did the bookings, and Pim has never found the right moment to
      explain.

      Pim collects the endings of songs, can open most doors by one means or the other, and lives in mild dread of
      meeting a man with nine fingers and no fiddle.
