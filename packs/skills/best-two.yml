folder: Best Two
defaults: { type: skill, flags: { rulesets: [bestTwo] } }
entries:
  - slug: combat
    name: Combat
    icon: crossed-swords
    description: |
      Fighting, with a weapon or without, and knowing when a fight is about to start.

      Most fights end with somebody sitting down, out of breath. What you are holding matters only if you then decide
      to go on.
  - slug: athletics
    name: Athletics
    icon: sprint
    system: { everyday: true }
    flags: { rulesets: [bestTwo, kaboom] }
    description: |
      Running, climbing, swimming, lifting, and getting away.

      In a world that is mostly edge, people think well of a long jump. It is also what you throw to flee a fight, in
      either game.
  - slug: lore
    name: Lore
    icon: scroll-unfurled
    description: |
      What is written down or handed down: histories, tongues, gods and rituals.

      Every library lost some of its shelves in the Drop, so a learned person is one who has met a good many other
      people's halves.
  - slug: roguery
    name: Roguery
    icon: hood
    description: |
      Going unseen, opening what is locked, and taking what is not offered.

      The law stops where the ground does. The art lies in knowing when the ferry leaves.
  - slug: survival
    name: Survival
    icon: campfire
    description: |
      Finding the way, the weather, food and shelter, and tending a wound.

      You can tell from the colour of a cloud what country is behind it, and whether it is about to rain water or
      gravel.
  - slug: social
    name: Social
    icon: conversation
    description: |
      Persuading, bargaining, lying, and telling when it is being done to you.

      It works on reeves, bandits and gods alike, all of whom would rather be asked.
