folder: "Kaboom: magic"
defaults: { type: skill, system: { everyday: false }, flags: { rulesets: [kaboom] } }
entries:
  - slug: kilncraft
    name: Kilncraft
    icon: fire-silhouette
    description: |
      The magic of heat. The world was fired once and the stone remembers; you remind it. Kiln-witches seldom have
      eyebrows. Casting needs level 1.
  - slug: windcalling
    name: Windcalling
    icon: whirlwind
    description: |
      The magic of air and weight. The winds of the Gap have names and will come to them, in about the way that cats
      do. Casting needs level 1.
  - slug: mending
    name: Mending
    icon: sewing-needle
    description: |
      The magic of broken things, which all want to be whole and are not particular about what with. Casting needs
      level 1.
  - slug: crazing
    name: Crazing
    icon: cracked-glass
    description: |
      The magic of cracks. Fine ones run through everything, distance and memory included, and you know where to put
      the thumbnail. Casting needs level 1.
