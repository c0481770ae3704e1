defaults: { type: god }
entries:
  - slug: ballast
    name: Mother Ballast
    icon: giant
    size: 4
    released: bestTwo
    system: { rank: greater }
    endurance: 24
    will: 12
    items:
      - abilities:stubborn
      - abilities:second-wind
      - abilities:finest-hour
      - { from: "gear:teeth-and-claws", name: Apronful of Boulders, system: { lethality: monstrous } }
    bestTwo:
      skills: { combat: 4, athletics: 6, lore: 3, roguery: 1, survival: 5, social: 2 }
      divine: [athletics, survival]
    kaboom:
      skills: { athletics: 14, navigation: 12, brawling: 8, foraging: 6, noticing: 3, persuasion: 2 }
      divine: [athletics, navigation]
    description: |
      As tall as a church, with an apron full of boulders. She has walked from sherd to sherd since the morning after
      the Drop, leaving a stone here and taking one there, and that is the only reason anything is level.

      She has never been thanked, since people mostly meet her as a boulder in the barley. She is no talker and can be
      fooled by a child. If she were killed, nothing would happen for about a week.
    fights: She puts a boulder on you, as she would on anything that would not keep still.
    wants: Everything level, and a sit down.
  - slug: the-bailiff
    name: The Bailiff
    icon: black-knight-helm
    released: bestTwo
    system: { rank: greater }
    endurance: 24
    will: 12
    items:
      - abilities:drilled
      - abilities:unnerving
      - { from: "gear:staff", name: Rod of Office, system: { lethality: monstrous } }
      - gear:full-plate
    bestTwo:
      skills: { combat: 6, athletics: 3, lore: 5, roguery: 2, survival: 2, social: 3 }
      divine: [combat, lore]
    kaboom:
      skills: { cudgels: 14, letters: 12, menace: 10, noticing: 7, haggling: 6, athletics: 4 }
      divine: [cudgels, letters, menace]
    description: |
      Somebody owns the world, he reasons, and somebody broke it, so there is a sum outstanding. He goes from door to
      door collecting it in spoons, roofs and eldest sons, and stores them all, labelled, against the owner's return.

      No army has held him up for longer than an afternoon. He is slow on hills, however, and stops dead for any
      document that appears to be in order.
    fights: At a walk, one debtor at a time, in alphabetical order. He spares anyone who signs.
    wants: The sum outstanding, or the name of the party responsible.
  - slug: rivet
    name: Aunt Rivet
    icon: hammer-nails
    released: bestTwo
    system: { rank: lesser }
    endurance: 18
    will: 9
    items:
      - livings:smith
      - abilities:creature-of-habit
      - abilities:chapter-and-verse
      - gear:rivet-hammer
    bestTwo:
      skills: { combat: 3, athletics: 4, lore: 6, roguery: 2, survival: 3, social: 2 }
      divine: [lore]
      items: [rituals:the-riveting]
    kaboom:
      skills: { smithing: 12, mending: 10, cudgels: 6, athletics: 6, letters: 6, noticing: 4, persuasion: 2 }
      divine: [smithing, mending]
      items: [spells:good-as-new, spells:sew-the-sleeves]
    description: |
      A small, scorched god with a mouthful of nails, who knows where every piece of the world used to go. She has
      rejoined forty-one so far.

      She does not ask the people living on them, who may have spent three centuries enjoying the distance. When her
      chalk marks appear along your cliff, you have until spring to make peace with whoever is opposite.
    fights: Reluctantly, by nailing your sleeves to something.
    wants: The forty-second piece.
  - slug: who-me
    name: Who-Me
    icon: fox-head
    released: bestTwo
    system: { rank: lesser }
    endurance: 18
    will: 9
    items:
      - abilities:honest-face
      - abilities:easily-overlooked
      - abilities:lucky
    bestTwo:
      skills: { combat: 1, athletics: 4, lore: 2, roguery: 6, survival: 2, social: 5 }
      divine: [roguery, social]
    kaboom:
      skills: { deceit: 12, stealth: 11, thieving: 9, athletics: 7, persuasion: 7, noticing: 5, brawling: 1 }
      divine: [deceit, stealth, thieving]
    description: |
      The only god known to have been in the room when the world was dropped. He was nowhere near it, he says, and it
      was like that already.

      Patron of children, servants and anyone standing beside a mess. He will get you out of any accusation for the
      price of a bed for the night. He fights like a wet hen, and is the one witness whom the
      [Bailiff](gods:the-bailiff) would give everything to find.
    fights: He points behind you, and there really is something there, and it is your fault.
    wants: A bed for the night, and to change the subject.
  - slug: the-long-heron
    name: The Long Heron
    icon: heron
    size: 3
    released: bestTwo
    system: { rank: lesser }
    endurance: 18
    will: 9
    items:
      - abilities:weather-eye
      - { from: "gear:teeth-and-claws", name: Bill, system: { lethality: heavy } }
    bestTwo:
      skills: { combat: 5, athletics: 3, lore: 2, roguery: 4, survival: 5, social: 1 }
      divine: [combat, survival]
      items: [abilities:held-breath]
    kaboom:
      skills: { brawling: 11, noticing: 12, stealth: 8, athletics: 6, haggling: 5, tracking: 7 }
      divine: [brawling, noticing]
    description: |
      She stands on one sherd and fishes in another. What falls off the edge of the world is hers by ancient right,
      and about one time in three she can be induced to give it back.

      She wants something of the same weight in return, and something that will be missed as much. Villages have been
      built against her leg by people who took it for a tower.
    fights: Stands perfectly still until you have forgotten her, and then once.
    wants: What falls, or its weight in something dearer.
  - slug: second-helping
    name: Second Helping
    icon: hot-meal
    released: bestTwo
    system: { rank: lesser }
    endurance: 18
    will: 9
    items:
      - livings:healer
      - abilities:last-word
      - abilities:second-wind
      - { from: "gear:staff", name: Ladle }
    bestTwo:
      skills: { combat: 2, athletics: 1, lore: 3, roguery: 2, survival: 4, social: 6 }
      divine: [social]
    kaboom:
      skills: { cookery: 12, persuasion: 11, healing: 8, cudgels: 4, noticing: 4, athletics: 2 }
      divine: [cookery, persuasion]
    description: |
      He arrives in famines, pushing a pot on a barrow, and nobody who sits down with him goes hungry or can lift a
      hand against the others at the table. He has ended six wars by the soup course.

      The trouble is getting him to leave. Fields go unsown, and nobody likes to say anything. There is a sherd where
      they have been at lunch for eleven years.
    fights: He asks whether you have eaten. Few get further than that.
    wants: Just a little more room on your plate.
  - slug: the-stoker
    name: The Stoker
    icon: burning-embers
    size: 2
    released: kaboom
    system: { rank: greater }
    endurance: 24
    will: 12
    items:
      - abilities:slow-to-anger
      - abilities:stubborn
      - { from: "gear:rivet-hammer", name: Furnace Rake, system: { lethality: monstrous } }
    bestTwo:
      skills: { combat: 6, athletics: 4, lore: 5, roguery: 1, survival: 2, social: 1 }
      divine: [combat, lore]
    kaboom:
      skills: { kilncraft: 14, smithing: 12, cudgels: 10, athletics: 7, menace: 8, noticing: 2, persuasion: 1 }
      divine: [kilncraft, smithing, cudgels]
      items: [spells:open-the-kiln, spells:second-firing]
    description: |
      He kept the fire in which the world was baked, and thinks that the kind thing would be to grind up the bits and
      start again. He is gathering fuel. You can tell where he has been by the stumps.

      He bears nobody any malice, and being nearly blind from the glare, he is not convinced that there is anybody.
      Those who have made him notice them report that he was very much upset.
    fights: Rakes the ground in front of him, not knowing that you are on it. He stops if he can be made to notice.
    wants: Enough fuel to start again.
  - slug: margery
    name: The Wind Called Margery
    icon: wind-slap
    released: kaboom
    system: { rank: lesser }
    endurance: 18
    will: 9
    items:
      - abilities:contrary
      - abilities:eager
    bestTwo:
      skills: { combat: 2, athletics: 5, lore: 4, roguery: 1, survival: 5, social: 4 }
      divine: [athletics, survival]
    kaboom:
      skills: { windcalling: 11, athletics: 10, navigation: 9, music: 6, brawling: 5, deceit: 1 }
      divine: [windcalling, athletics, navigation]
      items: [spells:carry-word, spells:fair-wind, spells:call-the-elder-sister]
    description: |
      The trade wind of the middle Gap, who goes about on her days off as a stout woman holding on to her hat. While
      she is ashore, four hundred ferries hang becalmed.

      She carries every word ever shouted from a cliff, and cannot keep one of them to herself. Sailors love her.
      Three governments have offered a reward.
    fights: Takes off her hat. Everyone who is not holding on to something leaves.
    wants: News, and someone to tell it to.
