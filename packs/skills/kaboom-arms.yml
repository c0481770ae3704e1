folder: "Kaboom: arms"
defaults: { type: skill, system: { everyday: false }, flags: { rulesets: [kaboom] } }
entries:
  - slug: brawling
    name: Brawling
    icon: punch
    system: { everyday: true }
    description: |
      Fists, knees, stools and whatever else the landlord has not nailed down. You fight with this when you hold no
      weapon, and so does anything with teeth.
  - slug: swords
    name: Swords
    icon: broadsword
    description: |
      The only weapon that is no use for anything else, which is why people notice when you wear one.
  - slug: knives
    name: Knives
    icon: plain-dagger
    system: { everyday: true }
    description: |
      Close work, in a doorway or a ship's hold, where nobody has room to be gallant. It covers a thrown knife too,
      once.
  - slug: spears
    name: Spears
    icon: spears
    description: |
      Keeping trouble at the far end of a pole. Ferry crews learn it with boat hooks, and herders with anything long
      enough to reach a boar first.
  - slug: axes
    name: Axes
    icon: battle-axe
    description: |
      Felling, splitting and boarding. On a ferry the best axe hand stands by the mooring rope, and everyone is polite
      to them.
  - slug: cudgels
    name: Cudgels
    icon: wood-club
    system: { everyday: true }
    description: |
      Staves, hammers and clubs: the arms of people who will have to live next door to the loser.
  - slug: archery
    name: Archery
    icon: high-shot
    description: |
      Bows, and the reading of wind. An arrow shot across the Gap rises on the draught from below, so a good archer
      aims at your boots.
  - slug: slings
    name: Slings
    icon: sling
    description: |
      A strip of leather and a world made wholly of loose stones. Children learn it to turn goats back from the edge.
