defaults: { type: spell, system: { kind: spell } }
entries:
  - slug: borrowed-ember
    name: Borrowed Ember
    icon: candle-flame
    system: { skill: kilncraft, power: 1 }
    description: |
      A flame the size of a plum sits in your palm for an hour, and will light whatever a candle would. It is taken
      from the nearest hearth, where somebody is now swearing at a kettle.
  - slug: carry-word
    name: Carry Word
    icon: lips
    system: { skill: windcalling, power: 1 }
    description: |
      Say one breath's worth into your cupped hands and open them. A breeze delivers it to anyone you can see, however
      far, in your voice and smelling of your lunch.
  - slug: hairline
    name: Hairline
    icon: cracked-disc
    system: { skill: crazing, power: 2 }
    description: |
      Run a thumbnail over something no bigger than a loaf: a padlock, a sword, a chain. It looks as it did, and will
      break the next time it is relied upon.
  - slug: good-as-new
    name: Good as New
    icon: porcelain-vase
    system: { skill: mending, power: 2 }
    description: |
      A broken thing that you can lift runs back together, provided you have most of it. It works on burnt letters. A
      fine gold line shows for ever where the break was.
  - slug: hot-handle
    name: Hot Handle
    icon: fire-punch
    system: { skill: kilncraft, power: 3 }
    description: |
      One piece of metal within a stone's throw remembers the forge for a count of twenty. Whoever holds it lets go;
      whoever is wearing it has a busy time.
  - slug: thistledown
    name: Thistledown
    icon: feather
    system: { skill: windcalling, power: 3 }
    description: |
      You, and whoever has hold of you, weigh as much as a seed until you next touch ground. It can be cast while
      falling, and there is generally plenty of time.
  - slug: knit
    name: Knit
    icon: stitched-wound
    system: { skill: mending, power: 4 }
    description: |
      A wound closes under your hand and is gone, with all the itching of six weeks' healing in one minute. It gives
      back no endurance. Take the bandage off first, or it will be included.
  - slug: slip-the-mind
    name: Slip the Mind
    icon: brain-leak
    system: { skill: crazing, power: 4 }
    description: |
      The last quarter of an hour cracks off one person's memory and comes away in your hand, as a thin warm flake.
      Whoever puts it on their tongue will remember it as their own.
  - slug: fair-wind
    name: Fair Wind
    icon: windsock
    system: { skill: windcalling, power: 5 }
    description: |
      A wind strong enough to drive a laden ferry blows where you point until sunset. You must keep up a conversation
      with it the whole way, or it loses interest.
  - slug: open-the-kiln
    name: Open the Kiln
    icon: flame
    system: { skill: kilncraft, power: 5 }
    description: |
      For one breath, a door opens on the fire that baked the world. All that will burn within ten paces in front of
      you does; sand turns to glass, and nameless foes do not stay to see more.
  - slug: short-cut
    name: Short Cut
    icon: magic-portal
    system: { skill: crazing, power: 6 }
    description: |
      Step into a crack in one wall and out of any other crack that you have touched, up to a day's walk off. Friends
      may follow, holding your coat. Tell them to breathe in, and not to answer anyone.
  - slug: remember-the-bridge
    name: Remember the Bridge
    icon: stone-bridge
    system: { skill: mending, power: 6 }
    description: |
      Where there was once a road, it is there again for an hour, across as much as a mile of empty air. So is
      whatever was travelling along it at the time.
  - slug: turn-to-crockery
    name: Turn to Crockery
    icon: stoned-skull
    system: { skill: kilncraft, power: 7 }
    description: |
      One living thing, up to the size of an ox, becomes glazed earthenware until someone who loves it fills it with
      hot water. Meanwhile it does not age, and should be packed in straw.
  - slug: call-the-elder-sister
    name: Call the Elder Sister
    icon: tornado
    system: { skill: windcalling, power: 8 }
    description: |
      Every wind has one. She scatters a fleet, unroofs a town, or shoves a small sherd a league off its course. You
      may tell her where to begin.
  - slug: calve
    name: Calve
    icon: earth-crack
    system: { skill: crazing, power: 9 }
    description: |
      Walk a line from one edge of the land to another, and stamp. Everything on the far side becomes a separate
      country. Check which side you are on.
  - slug: second-firing
    name: Second Firing
    icon: sun-radiations
    system: { skill: kilncraft, power: 10 }
    description: |
      Someone dead less than a year, whose ashes you have mixed with clay, is drawn from the fire alive. They are
      about a tenth smaller, as pots are. Nine magicians are known to have tried it, and two of them had it done for
      them afterwards.
