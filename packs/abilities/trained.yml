folder: Trained
defaults: { type: ability, system: { origin: trained } }
entries:
  - slug: drilled
    name: Drilled
    icon: sword-clash
    system: { effect: match, cost: 1, skills: [combat, brawling, swords, knives, spears, axes, cudgels] }
    description: |
      A sergeant made you do it four hundred times in the rain, and your arm no longer consults you. In close
      fighting, **set one die to the face of your highest other die.**
  - slug: dirty-tricks
    name: Dirty Tricks
    icon: boot-stomp
    system: { effect: hinder, cost: 1, skills: [combat, brawling, knives, cudgels] }
    description: |
      Sand, shins, and a look of horror at something behind them. In a scrap, **your opponent throws their highest die
      again.**
  - slug: held-breath
    name: Held Breath
    icon: bullseye
    system: { effect: flip, cost: 2, skills: [combat, archery, slings] }
    description: |
      You were taught to wait for the gap between two heartbeats, and to let the bad shot go by untaken. When aiming a
      blow or a shot, **turn one die over.**
  - slug: rope-wise
    name: Rope-Wise
    icon: knot
    system: { effect: rerollAll, cost: 1, skills: [athletics, climbing, sailing, swimming] }
    description: |
      You never trust your weight to one thing, so the first slip is only a rehearsal. Aloft or in the water, **throw
      the whole pool again.**
  - slug: steady-hands
    name: Steady Hands
    icon: hand-ok
    system: { effect: match, cost: 1, skills: [survival, healing, smithing, carpentry, cookery] }
    description: |
      You do your shaking afterwards, somewhere private. At the bedside, the bench or the fire, **set one die to the
      face of your highest other die.**
  - slug: light-fingers
    name: Light Fingers
    icon: snatch
    system: { effect: flip, cost: 2, skills: [roguery, thieving, stealth] }
    description: |
      Your teacher sewed bells to a coat and fed you only from its pockets. When sneaking or stealing, **turn one die
      over.**
  - slug: last-word
    name: The Last Word
    icon: shouting
    system: { effect: maximise, cost: 3, skills: [social, persuasion, haggling, menace, music] }
    description: |
      You have learnt to get as far as the door, pause, and turn round. When swaying people, **set one die to its top
      face.**
  - slug: cross-examiner
    name: Cross-Examiner
    icon: gavel
    system: { effect: hinder, cost: 1, skills: [social, persuasion, haggling, noticing] }
    description: |
      Seven years in the boundary courts taught you to ask, gently, if they would say that again. In a contest of
      words or wits, **your opponent throws their highest die again.**
  - slug: weather-eye
    name: Weather Eye
    icon: raining
    system: { effect: maximise, cost: 3, skills: [survival, navigation, tracking, foraging, beastcraft] }
    description: |
      You knew at breakfast, from the way the rooks were sitting. Out of doors, **set one die to its top face.**
  - slug: chapter-and-verse
    name: Chapter and Verse
    icon: bookshelf
    system: { effect: flip, cost: 2, skills: [lore, letters, godlore] }
    description: |
      You were made to learn the wrong answers too, with the reasons why. On a matter of learning, **turn one die
      over.**
  - slug: chalk-circle
    name: Chalk Circle
    icon: circle-sparks
    system: { effect: match, cost: 1, skills: [lore, kilncraft, windcalling, mending, crazing] }
    description: |
      Old magicians are dull people who check their lines twice. The interesting ones are not old. In a spell, a
      ritual or a point of lore, **set one die to the face of your highest other die.**
  - slug: soldiers-nap
    name: Soldier's Nap
    icon: night-sleep
    system: { effect: recover, cost: 1 }
    description: |
      You can sleep for as long as a kettle takes, standing, in a hedge. Outside a test, once between rests, **regain
      3 endurance**. It cannot lift you from 0.
