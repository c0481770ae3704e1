defaults: { type: god }
entries:
  - slug: ballast
    name: Mother Ballast
    icon: giant
    system: { rank: greater, ruleset: bestTwo }
    endurance: 24
    will: 12
    skills: { combat: 4, athletics: 6, lore: 3, roguery: 1, survival: 5, social: 2 }
    divine: [athletics, survival]
    items:
      - abilities:stubborn
      - abilities:second-wind
      - abilities:finest-hour
      - { from: "gear:teeth-and-claws", name: Apronful of Boulders, system: { lethality: monstrous } }
    description: |
      As tall as a church, with an apron full of boulders. She has walked from sherd to sherd since the morning after
      the Drop, leaving a stone here and taking one there, and that is the only reason anything is level.

      She has never been thanked, since people mostly meet her as a boulder in the barley. She is no talker and can be
      fooled by a child. If she were killed, nothing would happen for about a week.
  - slug: the-bailiff
    name: The Bailiff
    icon: black-knight-helm
    system: { rank: greater, ruleset: bestTwo }
    endurance: 24
    will: 12
    skills: { combat: 6, athletics: 3, lore: 5, roguery: 2, survival: 2, social: 3 }
    divine: [combat, lore]
    items:
      - abilities:drilled
      - abilities:unnerving
      - { from: "gear:staff", name: Rod of Office, system: { lethality: monstrous } }
      - gear:full-plate
    description: |
      Somebody owns the world, he reasons, and somebody broke it, so there is a sum outstanding. He goes from door to
      door collecting it in spoons, roofs and eldest sons, and stores them all, labelled, against the owner's return.

      No army has held him up for longer than an afternoon. He is slow on hills, however, and stops dead for any
      document that appears to be in order.
  - slug: rivet
    name: Aunt Rivet
    icon: hammer-nails
    system: { rank: lesser, ruleset: bestTwo }
    endurance: 18
    will: 9
    skills: { combat: 3, athletics: 4, lore: 6, roguery: 2, survival: 3, social: 2 }
    divine: [lore]
    items:
      - livings:smith
      - abilities:creature-of-habit
      - abilities:chapter-and-verse
      - gear:rivet-hammer
    description: |
      A small, scorched god with a mouthful of nails, who knows where every piece of the world used to go. She has
      rejoined forty-one so far.

      She does not ask the people living on them, who may have spent three centuries enjoying the distance. When her
      chalk marks appear along your cliff, you have until spring to make peace with whoever is opposite.
  - slug: who-me
    name: Who-Me
    icon: fox-head
    system: { rank: lesser, ruleset: bestTwo }
    endurance: 18
    will: 9
    skills: { combat: 1, athletics: 4, lore: 2, roguery: 6, survival: 2, social: 5 }
    divine: [roguery, social]
    items:
      - abilities:honest-face
      - abilities:easily-overlooked
      - abilities:lucky
    description: |
      The only god known to have been in the room when the world was dropped. He was nowhere near it, he says, and it
      was like that already.

      Patron of children, servants and anyone standing beside a mess. He will get you out of any accusation for the
      price of a bed for the night. He fights like a wet hen, and is the one witness whom the
      [Bailiff](gods:the-bailiff) would give everything to find.
  - slug: the-long-heron
    name: The Long Heron
    icon: heron
    system: { rank: lesser, ruleset: bestTwo }
    endurance: 18
    will: 9
    skills: { combat: 5, athletics: 3, lore: 2, roguery: 4, survival: 5, social: 1 }
    divine: [combat, survival]
    items:
      - abilities:held-breath
      - abilities:weather-eye
      - { from: "gear:teeth-and-claws", name: Bill, system: { lethality: heavy } }
    description: |
      She stands on one sherd and fishes in another. What falls off the edge of the world is hers by ancient right,
      and about one time in three she can be induced to give it back.

      She wants something of the same weight in return, and something that will be missed as much. Villages have been
      built against her leg by people who took it for a tower.
  - slug: second-helping
    name: Second Helping
    icon: hot-meal
    system: { rank: lesser, ruleset: bestTwo }
    endurance: 18
    will: 9
    skills: { combat: 2, athletics: 1, lore: 3, roguery: 2, survival: 4, social: 6 }
    divine: [social]
    items:
      - livings:healer
      - abilities:last-word
      - abilities:second-wind
      - { from: "gear:staff", name: Ladle }
    description: |
      He arrives in famines, pushing a pot on a barrow, and nobody who sits down with him goes hungry or can lift a
      hand against the others at the table. He has ended six wars by the soup course.

      The trouble is getting him to leave. Fields go unsown, and nobody likes to say anything. There is a sherd where
      they have been at lunch for eleven years.
  - slug: the-stoker
    name: The Stoker
    icon: burning-embers
    system: { rank: greater, ruleset: kaboom }
    endurance: 24
    will: 12
    skills: { kilncraft: 14, smithing: 12, cudgels: 10, athletics: 7, menace: 8, noticing: 2, persuasion: 1 }
    divine: [kilncraft, smithing, cudgels]
    items:
      - abilities:slow-to-anger
      - abilities:stubborn
      - { from: "gear:rivet-hammer", name: Furnace Rake, system: { lethality: monstrous } }
      - spells:open-the-kiln
      - spells:second-firing
    description: |
      He kept the fire in which the world was baked, and thinks that the kind thing would be to grind up the bits and
      start again. He is gathering fuel. You can tell where he has been by the stumps.

      He bears nobody any malice, and being nearly blind from the glare, he is not convinced that there is anybody.
      Those who have made him notice them report that he was very much upset.
  - slug: margery
    name: The Wind Called Margery
    icon: wind-slap
    system: { rank: lesser, ruleset: kaboom }
    endurance: 18
    will: 9
    skills: { windcalling: 11, athletics: 10, navigation: 9, music: 6, brawling: 5, deceit: 1 }
    divine: [windcalling, athletics, navigation]
    items:
      - abilities:contrary
      - abilities:eager
      - spells:carry-word
      - spells:fair-wind
      - spells:call-the-elder-sister
    description: |
      The trade wind of the middle Gap, who goes about on her days off as a stout woman holding on to her hat. While
      she is ashore, four hundred ferries hang becalmed.

      She carries every word ever shouted from a cliff, and cannot keep one of them to herself. Sailors love her.
      Three governments have offered a reward.
