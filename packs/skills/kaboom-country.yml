folder: "Kaboom: out of doors"
defaults: { type: skill, system: { everyday: false }, flags: { rulesets: [kaboom] } }
entries:
  - slug: climbing
    name: Climbing
    icon: mountain-climbing
    system: { everyday: true }
    description: |
      Cliffs, rigging and the undersides of things. A ladder needs no test; the root-hung belly of a sherd, with sky
      beneath your heels, is level 4.
  - slug: swimming
    name: Swimming
    icon: waterfall
    system: { everyday: true }
    description: |
      Every river now ends in a fall with no bottom, so the art is less in staying up than in getting out in time.
  - slug: riding
    name: Riding
    icon: saddle
    system: { everyday: true }
    description: |
      Staying on a horse, a mule or anything else that has other plans, and coaxing it over a rope bridge.
  - slug: sailing
    name: Sailing
    icon: sailboat
    description: |
      Handling a ferry in the open air between sherds: sail above, sail below, and stones to throw out when you need
      to rise.
  - slug: navigation
    name: Navigation
    icon: compass
    description: |
      Knowing where a country will be by the time you get there. Charts are sold with the date on, like eggs.
  - slug: tracking
    name: Tracking
    icon: footprint
    description: |
      Reading who passed, how laden and how long ago. A god's trail is level 1, and the difficulty is in climbing out
      of it.
  - slug: foraging
    name: Foraging
    icon: herbs-bundle
    system: { everyday: true }
    description: |
      Finding supper, water and a dry place to lie. After a sea has passed overhead, this includes picking herring out
      of the hedges.
  - slug: beastcraft
    name: Beastcraft
    icon: sheep
    description: |
      Calming, driving, doctoring and outwitting animals. It works on monsters in so far as they are hungry,
      frightened or proud of their young.
