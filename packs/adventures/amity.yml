entries:
  - slug: amity
    name: The Two Halves of Amity ({{Best Two // Kaboom}})
    folder: Amity ({{Best Two // Kaboom}})
    bestTwo: {}
    kaboom: {}
    caption: An adventure of three evenings for three to five new heroes.
    description: |
      A town that was broken in two is about to meet itself, at a brisk walk. One rivet would save it. The rivet is in
      a crate on the evening ferry, and the heroes have signed for the crate.

      It has five maps, everyone who is on them, four ready heroes and a gazetteer, all for {{Best Two // Kaboom}}. It
      teaches the rules as it goes. After importing it, open the journal *Before You Begin*.
    maps: [ferry, welcome-arms, amity, old-kiln, seam, world]
    journals:
      - { slug: start, name: Before You Begin, document: packs/adventures/amity/start.md, flags: { start: true } }
      - { slug: one, name: "First Evening: Rescued", document: packs/adventures/amity/first-evening.md }
      - { slug: two, name: "Second Evening: Both Sides", document: packs/adventures/amity/second-evening.md }
      - { slug: three, name: "Third Evening: The Meeting", document: packs/adventures/amity/third-evening.md }
      - { slug: handouts, name: Handouts, document: packs/adventures/amity/handouts.md }
      - { slug: gazetteer, name: The Broken World, document: packs/world/text/gazetteer.md, players: true }
    cast:
      - slug: wick
        name: Wick
        type: creature
        icon: kite
        side: friend
        unique: true
        endurance: 4
        will: 2
        items: [abilities:eager, gear:sling]
        bestTwo:
          skills: { combat: 1, athletics: 3, lore: 2, roguery: 2, survival: 1, social: 2 }
        kaboom:
          skills: { slings: 2, athletics: 3, smithing: 1, stealth: 2, noticing: 3 }
        description: |
          Twelve years old, from Hither Amity, and apprenticed to a god since Tuesday week. She has a docket, a kite
          and a cold. She says "actually" a good deal, and is generally right.
        fights: From inside a barrel, with advice.
        wants: To deliver the crate, and to meet the girl at the other end of the kite string.
      - slug: hobday
        name: Master Hobday
        type: creature
        icon: captain-hat-profile
        side: neutral
        unique: true
        endurance: 7
        will: 1
        items: [livings:sailor]
        bestTwo:
          skills: { combat: 1, athletics: 2, lore: 2, roguery: 1, survival: 3, social: 2 }
        kaboom:
          skills: { sailing: 5, navigation: 3, athletics: 2, brawling: 1, noticing: 1 }
        description: |
          Master of the *Reasonable Doubt*. He lost his spectacles over the side in the spring and has been steering
          by memory and tact. He agrees warmly with anything that is pointed out to him.
        fights: He does not leave the wheel.
        wants: Nobody to find out about the spectacles.
      - slug: comfort
        name: Captain Comfort
        type: creature
        icon: pirate-captain
        unique: true
        endurance: 10
        will: 4
        items: [abilities:unnerving, abilities:lucky, gear:felling-axe]
        bestTwo:
          skills: { combat: 4, athletics: 3, lore: 2, roguery: 3, survival: 1, social: 3 }
        kaboom:
          skills: { axes: 5, brawling: 3, athletics: 4, sailing: 5, deceit: 5, haggling: 4, noticing: 3 }
        description: |
          Landlord of the Welcome Arms, and holder of eleven medals for saving life, which he had made. He is large,
          pink and easily moved to tears. He has never charged for anything that was not on the list.
        fights: More in sorrow, with an axe. He spares everybody and adds it to the bill.
        wants: To be paid twice for one crate, and to be thanked.
      - slug: pargeter
        name: Mrs Pargeter
        type: creature
        icon: cook
        side: neutral
        unique: true
        endurance: 6
        will: 2
        items: [{ from: "gear:staff", name: Frying Pan }]
        bestTwo:
          skills: { combat: 2, athletics: 1, lore: 4, roguery: 2, survival: 2, social: 2 }
        kaboom:
          skills: { cudgels: 3, letters: 6, carpentry: 5, cookery: 4, athletics: 1, noticing: 3 }
        description: |
          Was Surveyor of Bridges to the Queen of Tantamount until she was rescued, eleven years ago. She has nearly
          paid off the first night. She does the cooking, and sums on the kitchen wall.
        fights: Once, from behind, when it will do most good.
        wants: Her account closed, and somebody to check her arithmetic.
      - slug: garnet
        name: Mayor Garnet
        type: creature
        icon: tiara
        side: neutral
        unique: true
        endurance: 6
        will: 4
        items: [abilities:last-word]
        bestTwo:
          skills: { combat: 1, athletics: 1, lore: 3, roguery: 3, survival: 2, social: 4 }
        kaboom:
          skills: { persuasion: 6, deceit: 5, menace: 5, letters: 4, athletics: 1, noticing: 4 }
        description: |
          Prudence Garnet has been elected nine times on a promise to be ruder to Yon Amity than the other candidate.
          She is small, upright and sixty, and keeps a spyglass in the bedroom for military reasons.
        fights: In writing.
        wants: Everything to go on exactly as it is, since she cannot think what else would keep them all fed.
      - slug: tull
        name: Provost Tull
        type: creature
        icon: top-hat
        side: neutral
        unique: true
        endurance: 6
        will: 3
        items: [abilities:honest-face]
        bestTwo:
          skills: { combat: 1, athletics: 1, lore: 4, roguery: 2, survival: 1, social: 3 }
        kaboom:
          skills: { persuasion: 4, deceit: 3, letters: 6, haggling: 5, athletics: 1, noticing: 3 }
        description: |
          Osbert Tull is the Terror of Yon Amity, and has a cough. He appears on the cliff each noon to shake his
          fist, on a box, in a tall hat, a good way back. He is five feet one.
        fights: He would rather be hit than looked at closely.
        wants: The same as the Mayor, and for her never to see him without the box.
      - slug: linnet
        name: Linnet
        type: creature
        icon: rope-coil
        side: friend
        unique: true
        endurance: 4
        will: 2
        items: [abilities:goat-footed]
        bestTwo:
          skills: { combat: 1, athletics: 3, lore: 2, roguery: 2, survival: 1, social: 2 }
        kaboom:
          skills: { athletics: 3, climbing: 4, music: 3, noticing: 3 }
        description: |
          Rings the bell of Yon Amity, which has no church, for services that she has to imagine. She is thirteen and
          slightly deaf. She has been committing treason by kite since she was nine.
        fights: She pulls the rope, and everybody stops to hold their ears.
        wants: To see the inside of the church, and Wick.
      - slug: strake
        name: Captain Strake
        type: creature
        icon: barbute
        unique: true
        endurance: 10
        will: 4
        items: [abilities:drilled, abilities:stubborn, gear:sword, gear:round-shield, gear:mail-shirt]
        bestTwo:
          skills: { combat: 4, athletics: 3, lore: 1, roguery: 1, survival: 2, social: 2 }
        kaboom:
          skills: { swords: 6, athletics: 4, menace: 4, noticing: 4 }
        description: |
          Commands the militia of Yon Amity, and is the only person on either side who has never wondered why the
          ammunition has currants in it. She is brave, honest and twenty-four. She has found the real arrows.
        fights: In front, fairly, against the biggest of you. She takes prisoners and sees that they have blankets.
        wants: To keep her people safe from the monsters that she has been told about all her life.
      - slug: spout
        name: Spout
        type: creature
        icon: golem-head
        side: neutral
        unique: true
        system: { kind: monster }
        endurance: 12
        will: 0
        items:
          - { from: "gear:teeth-and-claws", name: Three Hands, system: { lethality: heavy } }
          - { from: "gear:full-plate", name: Stoneware Body }
        bestTwo:
          skills: { combat: 4, athletics: 2, lore: 2, roguery: 1, survival: 2, social: 1 }
        kaboom:
          skills: { brawling: 6, athletics: 3, kilncraft: 2, noticing: 2 }
        description: |
          One of the Potter's early tries at a person, eight feet high, with three arms and a spout. It was put on a
          shelf to dry, with the words "I'll come back to you". It has kept the place tidy.
        fights: Only if the wheel or the shelves are touched. It puts whoever it has beaten outside, the right way up.
        wants: To be finished, or to be told that it is.
      - slug: old-thirtieth
        name: Old Thirtieth
        type: creature
        icon: eel
        size: 2
        unique: true
        system: { kind: monster }
        endurance: 18
        will: 0
        items: [{ from: "gear:teeth-and-claws", name: Gums, system: { lethality: ordinary } }]
        bestTwo:
          skills: { combat: 4, athletics: 4, lore: 1, roguery: 1, survival: 4, social: 1 }
        kaboom:
          skills: { brawling: 5, athletics: 6, swimming: 9, navigation: 6, noticing: 2 }
        description: |
          The grandmother of all [gap eels](bestiary:gap-eel), who remembers the sea. Amity used to set its calendar
          by her, but has had other things on its mind.
        fights: Shoves whatever is in the way, and bites whatever hits her. She does not chase.
        wants: To get by.
    rewards:
      - slug: short-riveting
        name: The Short Riveting
        type: spell
        icon: nails
        system: { kind: ritual, castingTime: A quarter of an hour, cost: 1, difficulty: 7, stages: 3 }
        only: bestTwo
        description: |
          [The Riveting](rituals:the-riveting), with the week left out. Name the one side, name the other, and then
          hit the rivet until they are the same place. It works only with a god holding the tongs.
      - slug: offcut
        name: Aunt Rivet's Offcut
        type: gear
        icon: nails
        system: { kind: kit, cost: 3 }
        adds: { system.endurance.max: 1 }
        description: |
          A curl of iron from the rivet of Amity, which has never quite cooled. You are a little harder to take apart.
          **+1 to your greatest endurance** while equipped.
      - slug: medal
        name: Medal for Being Saved
        type: gear
        icon: wax-seal
        system: { kind: kit, cost: 1 }
        description: |
          Tin, with a picture of Captain Comfort. No wrecker in the middle Gap will rescue somebody who is wearing
          one, as a professional courtesy.
      - slug: small-spout
        name: Spout's Cup
        type: gear
        icon: coffee-cup
        system: { kind: kit, cost: 2 }
        adds: { system.will.max: 1 }
        description: |
          The first thing that it ever made. It has three handles and leaks, and whatever you drink from it, you feel
          that you will do. **+1 to your greatest will** while equipped.
