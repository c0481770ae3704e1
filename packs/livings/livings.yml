defaults: { type: living }
entries:
  - slug: sailor
    name: Sailor
    icon: anchor
    description: |
      You have crewed the ferries that cross the Gap, with nothing under the keel but weather. You tie things down
      without thinking, and sleep badly in a bed that keeps still.

      **Take a die** for ropes, heights, winds and boats, for a fight on a moving deck, or for getting on with anyone
      in a harbour.
  - slug: merchant
    name: Merchant
    icon: swap-bag
    description: |
      You carry salt to where there is wool and wool to where there is salt, and you have been cheated in eleven
      systems of measurement.

      **Take a die** to strike a bargain, read a contract, spot a fake, hide goods from a toll keeper, or know who
      owes what to whom.
  - slug: healer
    name: Healer
    icon: pestle-mortar
    description: |
      You are the one they send the fastest child for. You have seen most of your neighbours at their worst, and have
      never mentioned it.

      **Take a die** to treat a wound, name a plant or a poison, calm the frightened, carry a dead weight, or tell
      when someone is hiding a pain.
  - slug: herder
    name: Herder
    icon: shepherds-crook
    description: |
      You have kept animals on a pasture that simply stops. You count everything, twice, and can hear one bell missing
      out of forty.

      **Take a die** with beasts, on rough hills and in foul weather, when following a stray, or when standing between
      something hungry and something small.
  - slug: smith
    name: Smith
    icon: blacksmith
    description: |
      In a broken world the person who joins things is never short of work. You have burns older than your apprentice
      and opinions about every hinge you pass.

      **Take a die** to make, mend or break metal, to understand a lock or an engine, to bear heat, or to hit one spot
      very hard.
  - slug: minstrel
    name: Minstrel
    icon: banjo
    description: |
      You are the news, the dance and the only history most villages get. You have left a number of them by the back
      window.

      **Take a die** to hold a crowd, recall an old tale, mimic a voice, flatter the mighty, or keep time through a
      long ritual.
