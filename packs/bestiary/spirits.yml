defaults: { type: creature }
entries:
  - slug: draught
    name: Draught
    icon: floating-ghost
    system: { kind: spirit, nameless: true }
    endurance: 3
    will: 0
    items:
      - { from: "gear:teeth-and-claws", name: Cold Fingers, system: { lethality: light } }
    bestTwo:
      skills: { combat: 2, athletics: 3, lore: 1, roguery: 3, survival: 1, social: 1 }
    kaboom:
      skills: { brawling: 2, athletics: 4, stealth: 4, noticing: 1 }
    description: |
      What is left of a door that was open when the world broke. It has been looking for the room ever since, and
      tries the backs of people's necks.
    fights: In threes and fours, round the ankles, after putting out the lights.
    wants: To be shut.
  - slug: still-falling
    name: One of the Still-Falling
    icon: falling
    released: bestTwo
    system: { kind: spirit }
    endurance: 6
    will: 2
    items:
      - abilities:unnerving
    bestTwo:
      skills: { combat: 2, athletics: 4, lore: 2, roguery: 1, survival: 1, social: 2 }
    kaboom:
      skills: { brawling: 3, athletics: 7, godlore: 3, noticing: 2 }
    traits:
      - slug: three-centuries-of-speed
        name: Three centuries of speed
        description: |
          Whoever loses an exchange to it near an edge goes over, unless a friend has hold of them.
    description: |
      Someone who went over in the Drop and has not landed. They pass the same cliff every few years, with time for
      about six words. Families keep a list of questions ready. One that catches hold of you means no harm, but has
      three centuries of speed behind it.
    fights: By accident, for one round, on the way past.
    wants: To finish the sentence.
  - slug: echo-of-the-drop
    name: Echo of the Drop
    icon: sonic-boom
    released: kaboom
    system: { kind: spirit }
    endurance: 6
    will: 0
    items:
      - { from: "gear:teeth-and-claws", name: The Noise, system: { lethality: light } }
    bestTwo:
      skills: { combat: 3, athletics: 3, lore: 1, roguery: 1, survival: 1, social: 2 }
    kaboom:
      skills: { brawling: 4, menace: 7, athletics: 6 }
    traits:
      - slug: a-lower-note
        name: A lower note
        description: |
          A hero can spend a round singing to it: [[/test {{social 7 // persuasion 2}} living=minstrel,herder]]. On a
          success it lies down, and will follow the singer.
    description: |
      The sound of the world breaking was too big to die away all at once, and scraps of it still lair in caves and
      cisterns. It sleeps until somebody drops something. Sing it a lower note, steadily, and it can be led out like a
      calf.
    fights: Goes for whoever made the last noise, and cannot find anyone who keeps perfectly still.
    wants: To die away.
  - slug: bell-widow
    name: Bell Widow
    icon: ringing-bell
    released: bestTwo
    system: { kind: spirit }
    endurance: 8
    will: 4
    items:
      - abilities:creature-of-habit
      - { from: "gear:teeth-and-claws", name: Clapper, system: { lethality: ordinary } }
    bestTwo:
      skills: { combat: 3, athletics: 1, lore: 4, roguery: 2, survival: 1, social: 3 }
    kaboom:
      skills: { brawling: 5, athletics: 2, music: 7, godlore: 5, menace: 5, noticing: 4 }
    description: |
      The voice of a church bell whose tower went one way and whose parish went another. She goes looking for the
      congregation, and when she finds a great-grandchild of it she calls them to worship, hourly, from just behind
      the head.
    fights: On the hour, one stroke a round, for as many rounds as it is o'clock. Pick your time.
    wants: Her congregation, all in one place, once.
  - slug: late-shadow
    name: Late Shadow
    icon: two-shadows
    system: { kind: spirit }
    endurance: 8
    will: 3
    items:
      - abilities:creature-of-habit
      - { from: "gear:teeth-and-claws", name: Shadow of a Sword, system: { lethality: light } }
    bestTwo:
      skills: { combat: 3, athletics: 3, lore: 1, roguery: 4, survival: 1, social: 1 }
    kaboom:
      skills: { brawling: 4, athletics: 4, stealth: 7, noticing: 3 }
    traits:
      - slug: needs-a-light
        name: Needs a light
        description: |
          In full darkness it is not there, and it comes back with the lamp.
    description: |
      A spell went wrong and left it three seconds behind its magician, then a minute, then a week. He has since died.
      It is still working through his last year, and does not know how that comes out.
    fights: Does to you whatever you did to it last round, rather better.
    wants: Somebody to catch up with.
  - slug: homesick-tide
    name: Homesick Tide
    icon: big-wave
    size: 3
    released: kaboom
    system: { kind: spirit }
    endurance: 14
    will: 2
    items:
      - abilities:eager
      - { from: "gear:teeth-and-claws", name: Undertow, system: { lethality: heavy } }
    bestTwo:
      skills: { combat: 4, athletics: 3, lore: 1, roguery: 1, survival: 4, social: 1 }
    kaboom:
      skills: { brawling: 5, swimming: 10, athletics: 4, tracking: 4 }
    traits:
      - slug: over-your-head
        name: Over your head
        description: |
          Anyone who begins a round below the level of the hedges is swimming, and takes [[/harm 1]].
    description: |
      The ghost of a sea, which comes in twice a day over what is now good farmland. You cannot see it, but the cattle
      float. It only wants a shore, and will follow anyone who smells of tar or is carrying a shell.
    fights: Rises for three rounds against everybody at once, and then ebbs, whoever is winning.
    wants: A shore.
  - slug: last-garrison
    name: The Last Garrison
    icon: crowned-skull
    system: { kind: spirit }
    endurance: 22
    will: 6
    items:
      - abilities:drilled
      - abilities:stubborn
      - { from: "gear:boar-spear", name: Forty Pikes }
      - { from: "gear:crossbow", name: Twelve Crossbows }
      - gear:full-plate
    bestTwo:
      skills: { combat: 4, athletics: 2, lore: 2, roguery: 1, survival: 3, social: 1 }
    kaboom:
      skills: { spears: 8, archery: 5, athletics: 3, menace: 7, noticing: 5 }
    traits:
      - slug: show-of-hands
        name: Show of hands
        description: |
          Offer it honourable terms and it loses a round to the count.
    description: |
      Four hundred men held a fort through the Drop, and have worn so thin since that they now take turns in one suit
      of armour. It speaks in a murmur, and votes.
    fights: A volley as you come up the hill, and then the pikes. It holds the gate and will not be drawn from it.
    wants: To be told who won.
