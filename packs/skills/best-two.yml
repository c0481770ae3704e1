folder: Best Two
defaults: { type: skill, flags: { rulesets: [bestTwo] } }
entries:
  - slug: combat
    name: Combat
    icon: crossed-swords
    description: Fighting, with a weapon or without one.
  - slug: athletics
    name: Athletics
    icon: sprint
    flags: { rulesets: [bestTwo, kaboom] }
    description: Running, climbing, swimming and lifting.
  - slug: lore
    name: Lore
    icon: scroll-unfurled
    description: Knowing things, and working rituals.
  - slug: roguery
    name: Roguery
    icon: hood
    description: Sneaking, stealing and opening locks.
  - slug: survival
    name: Survival
    icon: campfire
    description: Tracking, foraging and treating wounds.
  - slug: social
    name: Social
    icon: conversation
    description: Persuading, bargaining and reading people.
