folder: "Kaboom: among people"
defaults: { type: skill, system: { everyday: false }, flags: { rulesets: [kaboom] } }
entries:
  - slug: persuasion
    name: Persuasion
    icon: public-speaker
    system: { everyday: true }
    description: |
      Giving someone a reason to do what you want, and leaving them sure that it was a reason of their own.
  - slug: haggling
    name: Haggling
    icon: shaking-hands
    system: { everyday: true }
    description: |
      Every sherd has kept its own pound, its own yard and its own idea of a dozen. You know them all, and which to
      quote.
  - slug: deceit
    name: Deceit
    icon: domino-mask
    system: { everyday: true }
    description: |
      Lies, disguises and borrowed accents. With the next parish a week's sail off, a good story can go unchecked for
      years.
  - slug: menace
    name: Menace
    icon: screaming
    system: { everyday: true }
    description: |
      Ending a fight before it starts by letting the other party picture it. They will do as you say until you are out
      of sight.
  - slug: music
    name: Music
    icon: lyre
    description: |
      Playing, singing and holding a room. Most songs lost a verse or two when the world broke, and people pay well to
      hear how theirs ends.
  - slug: stealth
    name: Stealth
    icon: cloak-dagger
    system: { everyday: true }
    description: |
      Being somewhere without its becoming a topic. Usually set against a watcher's [Noticing](skills:noticing).
  - slug: thieving
    name: Thieving
    icon: lockpicks
    description: |
      Locks, latches, pockets and seals. A farm padlock is level 1; the Bailiff's strongbox is level 6, and counts its
      contents aloud.
  - slug: noticing
    name: Noticing
    icon: eye-target
    system: { everyday: true }
    description: |
      The fresh scratch by the keyhole, the guest who is not eating, the marble that has begun to roll across a floor
      that was level yesterday.
