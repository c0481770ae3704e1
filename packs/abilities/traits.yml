folder: Traits
defaults: { type: ability, system: { origin: trait } }
entries:
  - slug: stubborn
    name: Stubborn
    icon: ram-profile
    system: { effect: raise, cost: 1, kaboomStep: 3 }
    description: |
      You have been told that it cannot be done, and have taken it personally. **Add 1 to one die**, or 3 in Kaboom.
  - slug: lucky
    name: Lucky
    icon: horseshoe
    system: { effect: rerollOne, cost: 1 }
    description: |
      You fell off the edge once, as a baby, and landed in a passing hay barge. **Throw one die again**; the new face
      stands.
  - slug: eager
    name: Eager
    icon: leapfrog
    system: { effect: addDie, cost: 1, kaboomCost: 2 }
    description: |
      You have started before the plan is finished, and now and then that is the plan. **Throw one more die** into the
      pool.
  - slug: second-thoughts
    name: Second Thoughts
    icon: backward-time
    system: { effect: rerollAll, cost: 2, kaboomCost: 1 }
    description: |
      You see how it is going to go, and at the last instant do something else entirely. **Throw the whole pool
      again.**
  - slug: creature-of-habit
    name: Creature of Habit
    icon: echo-ripples
    system: { effect: match, cost: 2 }
    description: |
      What you have done well once, you do again in just the same way, with the same small cough. **Set one die to the
      face of your highest other die.**
  - slug: contrary
    name: Contrary
    icon: coinflip
    system: { effect: flip, cost: 3 }
    description: |
      You are never so dangerous as when it has all gone wrong and people have begun to be kind about it. **Turn one
      die over**, so that the worst face becomes the best.
  - slug: finest-hour
    name: Finest Hour
    icon: sunbeams
    system: { effect: maximise, cost: 4 }
    description: |
      Most days you are nothing special. You have been saving it up. **Set one die to its top face.**
  - slug: unnerving
    name: Unnerving
    icon: angry-eyes
    system: { effect: hinder, cost: 2, kaboomCost: 1 }
    description: |
      You look at people as though measuring them for something. In an opposed test, **your opponent throws their
      highest die again.**
  - slug: second-wind
    name: Second Wind
    icon: lungs
    system: { effect: recover, cost: 2 }
    description: |
      Hands on knees, three breaths, a short word, and on. Outside a test, once between rests, **regain 3 endurance**.
      It cannot lift you from 0.
  - slug: honest-face
    name: Honest Face
    icon: drama-masks
    system: { effect: match, cost: 1, skills: [social, persuasion, haggling, deceit] }
    description: |
      It is an accident of the eyebrows, and you have never deserved it. When talking someone round, **set one die to
      the face of your highest other die.**
  - slug: goat-footed
    name: Goat-Footed
    icon: goat
    system: { effect: flip, cost: 2, skills: [athletics, climbing, riding] }
    description: |
      Your stumbles have a way of turning into short cuts. When running, climbing or keeping your seat, **turn one die
      over.**
  - slug: magpie-memory
    name: Magpie Memory
    icon: raven
    system: { effect: rerollAll, cost: 1, skills: [lore, letters, godlore, navigation] }
    description: |
      You never forget anything, though you seldom find it at the first attempt. On a matter of learning, **throw the
      whole pool again.**
  - slug: easily-overlooked
    name: Easily Overlooked
    icon: invisible
    system: { effect: hinder, cost: 1, skills: [roguery, stealth, thieving] }
    description: |
      People have hung coats on you. When someone opposes your sneaking or stealing, **they throw their highest die
      again.**
  - slug: slow-to-anger
    name: Slow to Anger
    icon: bull
    system: { effect: maximise, cost: 3, skills: [combat, brawling, swords, knives, spears, axes, cudgels] }
    description: |
      It takes a great deal, and there are people on three sherds who can tell you exactly how much. In close
      fighting, **set one die to its top face.**
