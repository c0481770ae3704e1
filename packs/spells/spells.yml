defaults: { type: spell, system: { kind: spell } }
entries:
  - slug: borrowed-ember
    name: Borrowed Ember
    icon: candle-flame
    system: { skill: kilncraft, power: 1, targets: 1, duration: rest }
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
  - slug: spit-a-cinder
    name: Spit a Cinder
    icon: burning-dot
    system: { skill: kilncraft, power: 1, targets: 1, harm: 2 }
    description: |
      Cough up something small and bright, and send it across the room. Apprentices learn it first, and are taught on
      the second day not to hiccup.
  - slug: grit
    name: Grit
    icon: dust-cloud
    system: { skill: windcalling, power: 1, targets: 1, resist: noticing, duration: rounds, rounds: 1 }
    conditions: [blind]
    description: |
      A small wind goes round the floor collecting things, and shows them to your enemy from very close.
  - slug: tack
    name: Tack
    icon: sticking-plaster
    system: { skill: mending, power: 1, targets: 1, heal: 1 }
    description: |
      A few long stitches through whatever is coming loose in a friend. It will get them home, or at least upright.
  - slug: hairline
    name: Hairline
    icon: cracked-disc
    system: { skill: crazing, power: 2, targets: 1, resist: noticing, duration: rounds, rounds: 3 }
    lays: { system.poolBonus: -1 }
    description: |
      Run a thumbnail over something no bigger than a loaf: a padlock, a sword, a chain. It looks as it did, and will
      break the next time it is relied upon. If somebody is fighting with it, they go on with what is left.
  - slug: good-as-new
    name: Good as New
    icon: porcelain-vase
    system: { skill: mending, power: 2 }
    description: |
      A broken thing that you can lift runs back together, provided you have most of it. It works on burnt letters. A
      fine gold line shows for ever where the break was.
  - slug: chip
    name: Chip
    icon: shatter
    system: { skill: crazing, power: 2, targets: 1, harm: 3 }
    description: |
      Flick a fingernail, and a little comes off the corner of somebody. They will keep finding the place with their
      tongue.
  - slug: box-the-ears
    name: Box the Ears
    icon: wind-hole
    system: { skill: windcalling, power: 2, targets: 3, harm: 2, resist: noticing }
    description: |
      Tell a wind what those three said about her. Go into detail.
  - slug: draw-the-fire
    name: Draw the Fire
    icon: fire-wave
    system: { skill: kilncraft, power: 2, targets: 3, harm: 2, resist: noticing }
    description: |
      Hook a finger, and the nearest flame comes across the floor to you by way of whoever is standing between. Those
      who see it coming can hop.
  - slug: glaze
    name: Glaze
    icon: fire-shield
    system: { skill: kilncraft, power: 2, targets: 1, duration: rounds, rounds: 3 }
    lays: { system.poolBonus: 1 }
    description: |
      A friend comes up hard and shiny, generally in green, and blows slide off. They should not sit down suddenly.
  - slug: hot-handle
    name: Hot Handle
    icon: fire-punch
    system: { skill: kilncraft, power: 3, targets: 1, harm: 3, resist: athletics, duration: rounds, rounds: 2 }
    lays: { system.poolBonus: -1 }
    description: |
      One piece of metal within a stone's throw remembers the forge for a count of twenty. Whoever holds it lets go;
      whoever is wearing it has a busy time.
  - slug: thistledown
    name: Thistledown
    icon: feather
    system: { skill: windcalling, power: 3, targets: 4, duration: rounds, rounds: 3 }
    lays: { system.skills.athletics: 2, system.skills.climbing: 2 }
    description: |
      You, and whoever has hold of you, weigh as much as a seed until you next touch ground. It can be cast while
      falling, and there is generally plenty of time.
  - slug: pull-together
    name: Pull Yourself Together
    icon: heart-bottle
    system: { skill: mending, power: 3, targets: 1, heal: 4 }
    description: |
      Said in the right voice, it is not advice. Stand clear of the patient until everything has arrived.
  - slug: sew-the-sleeves
    name: Sew the Sleeves
    icon: sewing-string
    system: { skill: mending, power: 3, targets: 2, resist: athletics, duration: rounds, rounds: 2 }
    conditions: [restrained]
    description: |
      Cloth was all one piece on the loom, and has never got over it. Cuffs find hems, and breeches become a bag.
  - slug: find-the-flaw
    name: Find the Flaw
    icon: cracked-shield
    system: { skill: crazing, power: 3, targets: 1, harm: 4, resist: noticing }
    description: |
      Everybody has one. Look at it until they know that you have seen it, and then press.
  - slug: knit
    name: Knit
    icon: stitched-wound
    system: { skill: mending, power: 4, targets: 1, closesWound: true }
    description: |
      A wound closes under your hand and is gone, with all the itching of six weeks' healing in one minute. It gives
      back no endurance. Take the bandage off first, or it will be included.
  - slug: slip-the-mind
    name: Slip the Mind
    icon: brain-leak
    system: { skill: crazing, power: 4, targets: 1, resist: noticing, duration: rounds, rounds: 2 }
    lays: { system.poolBonus: -2 }
    description: |
      The last quarter of an hour cracks off one person's memory and comes away in your hand, as a thin warm flake.
      They need a moment to work out whose side they are on. Whoever eats the flake remembers it as their own.
  - slug: white-heat
    name: White Heat
    icon: fire-ray
    system: { skill: kilncraft, power: 4, targets: 1, harm: 5, resist: athletics }
    description: |
      Open the spy-hole of the world's kiln, with somebody standing in front of it. Their shadow stays on the wall.
  - slug: squall
    name: Squall
    icon: half-tornado
    system: { skill: windcalling, power: 4, targets: 4, harm: 3, resist: athletics, duration: rounds, rounds: 1 }
    conditions: [prone]
    description: |
      An afternoon's bad weather, delivered all at once and indoors if need be. The hats come down about a mile off.
  - slug: fair-wind
    name: Fair Wind
    icon: windsock
    system: { skill: windcalling, power: 5, targets: 1, duration: rest }
    lays: { system.skills.sailing: 3 }
    description: |
      A wind strong enough to drive a laden ferry blows where you point until sunset. You must keep up a conversation
      with it the whole way, or it loses interest.
  - slug: open-the-kiln
    name: Open the Kiln
    icon: flame
    system: { skill: kilncraft, power: 5, targets: 6, harm: 3, resist: athletics }
    description: |
      For one breath, a door opens on the fire that baked the world. All that will burn within ten paces in front of
      you does; sand turns to glass, and nameless foes do not stay to see more.
  - slug: matching-set
    name: Matching Set
    icon: coffee-cup
    system: { skill: mending, power: 5, targets: 5, heal: 3 }
    description: |
      Remind your companions that they go together. Whatever each is missing is made up from the pattern of the
      others, and for a week they all have the same laugh.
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
  - slug: ring-true
    name: Ring True
    icon: ringing-bell
    system: { skill: crazing, power: 6, targets: 6, harm: 4, resist: noticing }
    description: |
      Rap the air with a knuckle, as a buyer does a bowl. Whoever you meant it for finds out how sound they are.
  - slug: turn-to-crockery
    name: Turn to Crockery
    icon: stoned-skull
    system: { skill: kilncraft, power: 7, targets: 1, resist: athletics, duration: lifted }
    lays: { system.poolBonus: -50 }
    conditions: [restrained]
    description: |
      One living thing, up to the size of an ox, becomes glazed earthenware until someone who loves it fills it with
      hot water. Meanwhile it does not age, and should be packed in straw.
  - slug: call-the-elder-sister
    name: Call the Elder Sister
    icon: tornado
    system: { skill: windcalling, power: 8, harm: 5, resist: athletics, duration: rounds, rounds: 1 }
    conditions: [prone]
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
