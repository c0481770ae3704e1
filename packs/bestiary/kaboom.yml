folder: Kaboom
defaults: { type: creature, system: { ruleset: kaboom } }
entries:
  - slug: dock-tough
    name: Dock Tough
    icon: brass-knuckles
    system: { kind: person }
    endurance: 5
    will: 0
    skills: { cudgels: 2, brawling: 2, athletics: 2, menace: 2, noticing: 1 }
    items:
      - { from: "gear:staff", name: Belaying Pin }
    description: |
      Hired by the half day, in fours, to stand behind someone who is making a suggestion. Has been promised that
      there will be no actual fighting, and will bring this up during it.
  - slug: fencing-mistress
    name: Fencing Mistress
    icon: fencer
    system: { kind: person }
    endurance: 12
    will: 4
    skills: { swords: 9, athletics: 5, noticing: 5, menace: 4, brawling: 3 }
    items:
      - abilities:drilled
      - abilities:unnerving
      - gear:sword
    description: |
      Fights other people's duels for a fee, and corrects her opponent's footwork throughout. Four novices at once are
      a class. She has spared everyone she ever beat, and is growing old in the hope that one of them will come back
      improved.
  - slug: hedge-crazer
    name: Hedge Crazer
    icon: wizard-face
    system: { kind: person }
    endurance: 8
    will: 4
    skills: { crazing: 6, deceit: 4, letters: 3, knives: 2, athletics: 1 }
    items:
      - abilities:chalk-circle
      - gear:knife
      - spells:hairline
      - spells:slip-the-mind
      - spells:short-cut
    description: |
      Thirty years of small backlashes have left him with a shadow that arrives late and a left hand that can only be
      seen on market days. He threatens terrible spells, and will do nearly anything to avoid casting one.
  - slug: thistle-knight
    name: Thistledown Knight
    icon: mounted-knight
    system: { kind: fey }
    endurance: 4
    will: 4
    skills: { spears: 6, riding: 6, athletics: 5, music: 3, stealth: 4 }
    items:
      - abilities:goat-footed
      - { from: "gear:boar-spear", name: Blackthorn Lance, system: { lethality: light } }
    description: |
      Four inches high, mounted on a wren, and holding this stile against all comers. He is a much better fighter than
      you are. Lose with good grace and he is your friend for life; laugh, and he has nine hundred cousins.
  - slug: glaze-wife
    name: Glaze Wife
    icon: mirror-mirror
    system: { kind: fey }
    endurance: 8
    will: 6
    skills: { deceit: 7, persuasion: 6, mending: 5, noticing: 4, brawling: 2, athletics: 2 }
    items:
      - abilities:honest-face
      - spells:good-as-new
    description: |
      Offers to take away your scars, lines and griefs, and does so, under a beautiful clear finish. Her customers
      never look a day older. After a year or so they find it easier not to move their faces, and then she takes them
      home for the shelf.
  - slug: echo-of-the-drop
    name: Echo of the Drop
    icon: sonic-boom
    system: { kind: spirit }
    endurance: 6
    will: 0
    skills: { brawling: 4, menace: 7, athletics: 6 }
    items:
      - { from: "gear:teeth-and-claws", name: The Noise, system: { lethality: light } }
    description: |
      The sound of the world breaking was too big to die away all at once, and scraps of it still lair in caves and
      cisterns. It sleeps until somebody drops something. Sing it a lower note, steadily, and it can be led out like a
      calf.
  - slug: homesick-tide
    name: Homesick Tide
    icon: big-wave
    system: { kind: spirit }
    endurance: 14
    will: 2
    skills: { brawling: 5, swimming: 10, athletics: 4, tracking: 4 }
    items:
      - abilities:eager
      - { from: "gear:teeth-and-claws", name: Undertow, system: { lethality: heavy } }
    description: |
      The ghost of a sea, which comes in twice a day over what is now good farmland. You cannot see it, but the cattle
      float. It only wants a shore, and will follow anyone who smells of tar or is carrying a shell.
  - slug: rivet-tick
    name: Rivet Tick
    icon: tick
    system: { kind: monster }
    endurance: 3
    will: 0
    skills: { brawling: 2, climbing: 5, stealth: 4, athletics: 2 }
    items:
      - { from: "gear:teeth-and-claws", name: Rasp, system: { lethality: light } }
    description: |
      Dog-sized, rust-coloured, and shaped exactly like the head of the rivet that it has eaten. A bridge can be held
      together for years by nothing but ticks, until something startles them.
  - slug: waster
    name: Waster
    icon: rock-golem
    system: { kind: monster }
    endurance: 16
    will: 0
    skills: { brawling: 6, athletics: 3, noticing: 2 }
    items:
      - { from: "gear:teeth-and-claws", name: Unfinished Hands, system: { lethality: heavy } }
      - { from: "gear:full-plate", name: Stoneware Body }
    description: |
      One of the Potter's early tries at a person, thrown on the heap behind the world and shaken loose by the Drop.
      It has three arms and a spout. It picks people up to see how they were done, and is not always careful putting
      them back.
  - slug: roof-shrike
    name: Roof Shrike
    icon: vulture
    system: { kind: monster }
    endurance: 10
    will: 2
    skills: { brawling: 7, athletics: 8, noticing: 7, stealth: 3 }
    items:
      - abilities:unnerving
      - { from: "gear:teeth-and-claws", name: Hooked Beak, system: { lethality: monstrous } }
    description: |
      A songbird with a forty-foot span, which keeps its larder on steeples and weathervanes. It usually hangs its
      catch by the belt and comes back in a day or two. Towns on its round keep a long ladder, and a rota.
