defaults: { type: creature }
entries:
  - slug: crack-hob
    name: Crack Hob
    icon: goblin-head
    released: bestTwo
    system: { kind: fey }
    endurance: 4
    will: 3
    items:
      - abilities:light-fingers
    bestTwo:
      skills: { combat: 1, athletics: 3, lore: 2, roguery: 4, survival: 2, social: 2 }
    kaboom:
      skills: { brawling: 1, athletics: 4, stealth: 6, thieving: 6, deceit: 3, noticing: 3 }
    traits:
      - slug: in-by-the-crack
        name: In by the crack
        description: |
          It can leave by any crack in anything, unless somebody has a thumb over it.
    description: |
      Lives in the crack in a cup, where there is more room than you would think. It takes one of every pair: gloves,
      oxen, twins. Mend the cup and you have it prisoner; break the cup and you have two hobs.
    fights: It does not. It takes one of your boots, and flees while you are thinking about that.
    wants: The other one.
  - slug: elf-shot
    name: Hedge Shot
    icon: butterfly
    system: { kind: fey, nameless: true }
    endurance: 3
    will: 0
    items:
      - { from: "gear:bow", name: Thorn Bow, system: { lethality: light, reach: 20 } }
      - { from: "gear:knife", name: Pin }
    bestTwo:
      skills: { combat: 2, athletics: 3, lore: 1, roguery: 4, survival: 2, social: 1 }
    kaboom:
      skills: { archery: 3, knives: 1, athletics: 4, stealth: 5, noticing: 3 }
    description: |
      The infantry of the hedgerows, and the cause of stitches, cricks and pins and needles. A company of them can
      hide behind one blackberry.
    fights: All together from the hedge, at the tallest. They cannot be got at without going into the hedge.
    wants: The return of a strip of land four inches wide, ploughed up in your grandfather's time.
  - slug: thistle-knight
    name: Thistledown Knight
    icon: mounted-knight
    released: kaboom
    system: { kind: fey }
    endurance: 4
    will: 4
    items:
      - abilities:goat-footed
      - { from: "gear:boar-spear", name: Blackthorn Lance, system: { lethality: light } }
    bestTwo:
      skills: { combat: 4, athletics: 4, lore: 1, roguery: 2, survival: 1, social: 3 }
    kaboom:
      skills: { spears: 6, riding: 6, athletics: 5, music: 3, stealth: 4 }
    description: |
      Four inches high, mounted on a wren, and holding this stile against all comers. He is a much better fighter than
      you are. Lose with good grace and he is your friend for life; laugh, and he has nine hundred cousins.
    fights: In single combat, by the rules, after an exchange of names. If a second hero joins in, so do the cousins.
    wants: A worthy opponent, and to be looked in the eye.
  - slug: glaze-wife
    name: Glaze Wife
    icon: mirror-mirror
    released: kaboom
    system: { kind: fey }
    endurance: 8
    will: 6
    items:
      - abilities:honest-face
    bestTwo:
      skills: { combat: 2, athletics: 2, lore: 3, roguery: 3, survival: 1, social: 4 }
      items: [rituals:changing-the-cup]
    kaboom:
      skills: { deceit: 7, persuasion: 6, mending: 5, noticing: 4, brawling: 2, athletics: 2 }
      items: [spells:good-as-new, spells:sew-the-sleeves]
    traits:
      - slug: not-a-mark-on-her
        name: Not a mark on her
        description: |
          She shows no sign of losing endurance. Do not tell the players how she is doing.
    description: |
      Offers to take away your scars, lines and griefs, and does so, under a beautiful clear finish. Her customers
      never look a day older. After a year or so they find it easier not to move their faces, and then she takes them
      home for the shelf.
    fights: Only if her finish is scratched. Until then she talks, and her customers hold your arms.
    wants: A complete set.
  - slug: lady-of-the-other-half
    name: Lady of the Other Half
    icon: woman-elf-face
    released: bestTwo
    system: { kind: fey }
    endurance: 10
    will: 6
    items:
      - abilities:last-word
      - abilities:unnerving
      - gear:knife
    bestTwo:
      skills: { combat: 2, athletics: 2, lore: 4, roguery: 3, survival: 1, social: 4 }
      items: [rituals:waking-the-road]
    kaboom:
      skills: { knives: 3, athletics: 3, persuasion: 8, deceit: 7, crazing: 6, noticing: 5 }
      items: [spells:slip-the-mind, spells:find-the-flaw]
    traits:
      - slug: mind-the-step
        name: Mind the step
        description: |
          Anyone who beats her in an exchange indoors has looked down, and must make an [[/test athletics {{7 // 2}}
          harm=3]]{Athletics test} or fall through the floor.
    description: |
      Where a road runs off the edge, she keeps an inn on the part that is not there. The beds are excellent. Guests
      are safe for as long as they do not look out of the window, and she does so love to draw attention to the view.
    fights: Backwards, through her own door, so that you follow her on to the part that is not there.
    wants: Guests who stay.
  - slug: king-under-the-saucer
    name: King Under the Saucer
    icon: old-king
    system: { kind: fey }
    endurance: 20
    will: 8
    items:
      - abilities:unnerving
      - abilities:drilled
      - abilities:lucky
      - { from: "gear:sword", name: Sugar Tongs, system: { lethality: heavy } }
      - gear:mail-shirt
    bestTwo:
      skills: { combat: 4, athletics: 3, lore: 4, roguery: 4, survival: 2, social: 4 }
      items: [rituals:unsaying]
    kaboom:
      skills: { swords: 8, crazing: 8, athletics: 5, persuasion: 7, menace: 7, noticing: 6 }
      items: [spells:find-the-flaw, spells:ring-true]
    traits:
      - slug: bound-by-manners
        name: Bound by manners
        description: |
          He cannot attack anyone who is holding a full cup, until they spill it.
    description: |
      Whatever is spilt is his: milk, blood, secrets, and since the Drop, by his own reading of the law, the world. He
      holds court in the ring that a wet cup leaves. It is a great deal bigger once you have been summoned.
    fights: Seated, for the first round, to make a point. Then he goes for whoever spoke last.
    wants: Homage, and for somebody to cry over it.
