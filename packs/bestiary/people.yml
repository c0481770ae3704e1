defaults: { type: creature }
entries:
  - slug: bandit
    name: Bridge Bandit
    icon: rope-bridge
    released: bestTwo
    system: { kind: person, nameless: true }
    endurance: 5
    will: 0
    items:
      - gear:sword
    bestTwo:
      skills: { combat: 2, athletics: 2, lore: 1, roguery: 2, survival: 2, social: 1 }
    kaboom:
      skills: { swords: 2, athletics: 2, menace: 2, stealth: 2, noticing: 1 }
    description: |
      Waits until you are halfway over, then appears at the far end with a blade against the rope. It is the only
      bridge, and he lives on your side, so he is almost certainly bluffing. He yields as soon as he is losing, and
      asks if you know of any work.
    fights: One at a time, because of the bridge, and loudly. He yields at half endurance.
    wants: A toll, or failing that a steady job.
  - slug: dock-tough
    name: Dock Tough
    icon: brass-knuckles
    released: kaboom
    system: { kind: person, nameless: true }
    endurance: 5
    will: 0
    items:
      - { from: "gear:staff", name: Belaying Pin }
    bestTwo:
      skills: { combat: 2, athletics: 2, lore: 1, roguery: 2, survival: 1, social: 1 }
    kaboom:
      skills: { cudgels: 2, brawling: 2, athletics: 2, menace: 2, noticing: 1 }
    description: |
      Hired by the half day, in fours, to stand behind someone who is making a suggestion. Has been promised that
      there will be no actual fighting, and will bring this up during it.
    fights: Two to a victim, and each waiting for the other to start.
    wants: To be paid for the half day and get home with the same teeth.
  - slug: wrecker
    name: Wrecker
    icon: pirate-hat
    system: { kind: person, nameless: true }
    endurance: 5
    will: 0
    items:
      - { from: "gear:boat-hook", name: Gaff, system: { lethality: light } }
    bestTwo:
      skills: { combat: 2, athletics: 2, lore: 1, roguery: 2, survival: 1, social: 2 }
    kaboom:
      skills: { spears: 2, athletics: 2, sailing: 3, deceit: 2, noticing: 1 }
    description: |
      Comes over the rail with a gaff in one hand and a blanket in the other, shouting that you are safe now. He has
      rescued some people three or four times.
    fights: |
      With the blunt end, since a passenger in poor condition cannot wash up. They gang up on whoever looks richest.
    wants: You, alive and grateful, and your luggage in either state.
  - slug: lamp-boy
    name: Lamp Boy
    icon: old-lantern
    system: { kind: person, nameless: true }
    endurance: 3
    will: 0
    items:
      - gear:sling
      - gear:knife
    bestTwo:
      skills: { combat: 2, athletics: 3, lore: 1, roguery: 3, survival: 1, social: 1 }
    kaboom:
      skills: { slings: 3, knives: 1, athletics: 3, stealth: 3, noticing: 2 }
    description: |
      Trims the false lights for a gang of wreckers, and keeps the gulls off with a sling. He is about fourteen. He
      has been told that it is a lighthouse, and has begun to do the arithmetic.
    fights: Shoots from behind a rock, and gives up as soon as anyone walks round it.
    wants: To work in a real lighthouse.
  - slug: militia-archer
    name: Militia Archer
    icon: archer
    system: { kind: person, nameless: true }
    endurance: 4
    will: 0
    items:
      - gear:bow
      - gear:knife
    bestTwo:
      skills: { combat: 2, athletics: 2, lore: 1, roguery: 1, survival: 2, social: 2 }
    kaboom:
      skills: { archery: 3, knives: 1, athletics: 2, noticing: 2 }
    description: |
      A baker six days in the week. On the seventh she is the thin brown line, and wears the town helmet when it is
      her turn.
    fights: In volleys, on the word, all at the same person. At close quarters she remembers something in the oven.
    wants: To have been there, and for nobody to be hurt.
  - slug: bailiffs-man
    name: Bailiff's Man
    icon: wax-seal
    system: { kind: person, nameless: true }
    endurance: 6
    will: 0
    items:
      - { from: "gear:staff", name: Tipstaff }
      - gear:quilted-jack
    bestTwo:
      skills: { combat: 2, athletics: 2, lore: 2, roguery: 1, survival: 1, social: 2 }
    kaboom:
      skills: { cudgels: 3, athletics: 2, letters: 2, menace: 3, noticing: 2 }
    description: |
      An eldest son, taken on account and never redeemed. He still wears the label. He goes ahead of the
      [Bailiff](gods:the-bailiff) with a handcart, putting chalk numbers on things.
    fights: |
      Shoulder to shoulder, after reading out a warning. He takes the weapon of anyone he beats, and leaves a receipt.
    wants: Everything on the list, and privately, for someone to come in with his ticket.
  - slug: toll-sergeant
    name: Toll Sergeant
    icon: guards
    released: bestTwo
    system: { kind: person }
    endurance: 8
    will: 2
    items:
      - abilities:drilled
      - gear:boar-spear
      - gear:round-shield
      - gear:quilted-jack
    bestTwo:
      skills: { combat: 3, athletics: 2, lore: 1, roguery: 1, survival: 2, social: 2 }
    kaboom:
      skills: { spears: 5, athletics: 3, noticing: 4, menace: 3, letters: 2 }
    description: |
      Guards a frontier that drifted off some years ago, and has had no orders to the contrary. She cannot be bribed,
      but she has not had a letter from headquarters since the old king's time and would do a good deal for one.
    fights: By the drill book, from a doorway, where only one can come at her. She never pursues beyond the frontier.
    wants: Orders.
  - slug: eel-harpooner
    name: Eel Harpooner
    icon: harpoon-chain
    system: { kind: person }
    endurance: 10
    will: 3
    items:
      - livings:sailor
      - abilities:stubborn
      - gear:harpoon
      - gear:knife
    bestTwo:
      skills: { combat: 3, athletics: 3, lore: 1, roguery: 1, survival: 4, social: 1 }
    kaboom:
      skills: { spears: 5, knives: 3, athletics: 4, sailing: 4, tracking: 4, noticing: 3 }
    traits:
      - slug: line-on-the-wrist
        name: Line on the wrist
        description: |
          Someone whom he has hit with the harpoon cannot flee until they spend a round cutting the line.
    description: |
      Has been after the same [eel](bestiary:gap-eel) for twenty-two years. It took his hat. He will commandeer any
      vessel, and regards its passengers as a kind of bait that argues.
    fights: Throws from twelve paces, then hauls in whatever he has hit.
    wants: A boat, a crew, and the hat.
  - slug: boundary-sniper
    name: Boundary Commissioner
    icon: spectacles
    system: { kind: person }
    endurance: 8
    will: 4
    items:
      - abilities:held-breath
      - gear:crossbow
      - gear:knife
    bestTwo:
      skills: { combat: 4, athletics: 2, lore: 3, roguery: 3, survival: 2, social: 1 }
    kaboom:
      skills: { archery: 6, knives: 2, athletics: 3, stealth: 5, letters: 4, noticing: 5 }
    traits:
      - slug: surveyed-the-ground
        name: Surveyed the ground
        description: |
          She always has cover on ground that she reached first.
    description: |
      Where two countries drift past each other she determines the border, by putting a bolt into it with a string
      attached. Her decisions are final, particularly for anyone standing there.
    fights: |
      From cover, a long way off, at whoever is in front. She moves when she has been seen, and surrenders to anyone
      within reach.
    wants: A straight line.
  - slug: hedge-crazer
    name: Hedge Crazer
    icon: wizard-face
    released: kaboom
    system: { kind: person }
    endurance: 8
    will: 4
    items:
      - abilities:chalk-circle
      - gear:knife
    bestTwo:
      skills: { combat: 1, athletics: 1, lore: 4, roguery: 3, survival: 1, social: 2 }
      items: [rituals:changing-the-cup]
    kaboom:
      skills: { crazing: 6, deceit: 4, letters: 3, knives: 2, athletics: 1 }
      items: [spells:hairline, spells:slip-the-mind, spells:short-cut, spells:chip]
    description: |
      Thirty years of small backlashes have left him with a shadow that arrives late and a left hand that can only be
      seen on market days. He threatens terrible spells, and will do nearly anything to avoid casting one.
    fights: Threatens for a round, and then casts the smallest thing that might do. He leaves by the nearest crack.
    wants: A cure, or the price of one, and not to have to cast anything.
  - slug: wind-wife
    name: Wind Wife
    icon: witch-face
    system: { kind: person }
    endurance: 9
    will: 4
    items:
      - abilities:second-thoughts
      - { from: "gear:staff", name: Broom }
    bestTwo:
      skills: { combat: 2, athletics: 2, lore: 4, roguery: 1, survival: 3, social: 3 }
      items: [rituals:borrowing-rain, { from: "gear:sling", name: Knotted Gust }]
    kaboom:
      skills: { windcalling: 6, cudgels: 2, athletics: 3, haggling: 5, noticing: 4 }
      items: [spells:grit, spells:box-the-ears, spells:squall]
    description: |
      Sells winds on the quay, knotted up in string, at a penny a knot. If trade is slow she arranges a calm. She is
      on first-name terms with every gale in the Gap, and has been godmother to a hurricane.
    fights: From behind her customers. She undoes a knot a round, beginning with the cheap ones.
    wants: A monopoly.
  - slug: stokers-deacon
    name: Stoker's Deacon
    icon: fire-silhouette
    system: { kind: person }
    endurance: 10
    will: 4
    items:
      - abilities:eager
      - gear:felling-axe
    bestTwo:
      skills: { combat: 3, athletics: 2, lore: 3, roguery: 1, survival: 1, social: 3 }
      items: [{ from: "gear:sling", name: Pot of Coals, system: { lethality: ordinary } }]
    kaboom:
      skills: { kilncraft: 6, axes: 4, athletics: 3, persuasion: 4, godlore: 4, noticing: 2 }
      items: [spells:spit-a-cinder, spells:hot-handle, spells:white-heat]
    description: |
      Believes that the world should be melted down and done properly, and goes ahead of the [Stoker](gods:the-stoker)
      marking trees. He is cheerful, sooty and good with children. He will ask if you have finished with that roof.
    fights: Opens with fire, to show that it is nothing personal, and goes on with the axe.
    wants: Fuel, and your understanding.
  - slug: wrecker-captain
    name: Wrecker Captain
    icon: pirate-captain
    released: bestTwo
    system: { kind: person }
    endurance: 12
    will: 4
    items:
      - livings:sailor
      - abilities:dirty-tricks
      - abilities:lucky
      - gear:felling-axe
    bestTwo:
      skills: { combat: 4, athletics: 3, lore: 2, roguery: 3, survival: 1, social: 3 }
    kaboom:
      skills: { axes: 5, brawling: 4, athletics: 4, sailing: 5, deceit: 5, haggling: 4, noticing: 3 }
    description: |
      Hangs harbour lamps on a bare rock, and nets what falls out of the ferries. He rescues the passengers most
      tenderly and presents the bill at breakfast. Some have been working it off for so long that they think of him as
      a benefactor.
    fights: |
      Behind his crew until they are losing, then at the strongest hero, with every trick he has. He spares everyone,
      and charges for it.
    wants: To be thought of as a good man, at a profit.
  - slug: fencing-mistress
    name: Fencing Mistress
    icon: fencer
    released: kaboom
    system: { kind: person }
    endurance: 12
    will: 4
    items:
      - abilities:drilled
      - abilities:unnerving
      - gear:sword
    bestTwo:
      skills: { combat: 4, athletics: 4, lore: 2, roguery: 2, survival: 2, social: 3 }
    kaboom:
      skills: { swords: 9, athletics: 5, noticing: 5, menace: 4, brawling: 3 }
    traits:
      - slug: a-little-lower
        name: A little lower
        description: |
          Whoever yields to her, and listens, has one more die in their next fight against anybody else.
    description: |
      Fights other people's duels for a fee, and corrects her opponent's footwork throughout. Four novices at once are
      a class. She has spared everyone she ever beat, and is growing old in the hope that one of them will come back
      improved.
    fights: |
      Takes on the best of you, and lets the rest join in if they feel ready. She spends will only on a pupil who
      shows promise.
    wants: To lose.
