defaults: { type: spell, system: { kind: ritual } }
entries:
  - slug: asking-the-marble
    name: Asking the Marble
    icon: pendulum-swing
    system: { castingTime: An hour, cost: 1, difficulty: 5, stages: 1 }
    description: |
      Name something lost, and set a child's marble on a swept floor. It rolls toward the thing, and goes on rolling,
      at a walk, until it gets there.

      ---

      **Hook.** A marble has come down the high street with a label tied to it, forty years faded. It is following one
      of the heroes.
  - slug: lightening
    name: The Lightening
    icon: feather
    system: { castingTime: An hour, cost: 1, difficulty: 6, stages: 2, targets: 1, duration: rest }
    description: |
      Tell over a creature's burdens, one by one and truly, and for a day it weighs no more than its own shadow. The
      weight has to be put somewhere meanwhile.

      ---

      **Hook.** A god has sat down on the edge of a very small country, and it is starting to tip.
  - slug: salt-the-threshold
    name: Salting the Threshold
    icon: salt-shaker
    system: { castingTime: From dusk to midnight, cost: 1, difficulty: 6, stages: 2 }
    description: |
      Nothing fey can enter or leave the house until the salt is swept up by the hand that laid it.

      ---

      **Hook.** The miller's wife salted her door nineteen years ago and has just died. Her husband, it turns out, has
      not been staying indoors by choice.
  - slug: six-more-words
    name: Six More Words
    icon: falling
    system: { castingTime: A night on a cliff, cost: 1, difficulty: 7, stages: 2 }
    description: |
      With a net of the family's hair, hold one of the falling dead still until sunrise, and talk.

      ---

      **Hook.** The only witness to a boundary treaty is due past on Thursday. Both parishes have made nets, and one
      has hired archers.
  - slug: borrowing-rain
    name: Borrowing Rain
    icon: heavy-rain
    system: { castingTime: A day of drumming, cost: 1, difficulty: 7, stages: 3 }
    description: |
      Draw down the water of whichever sherd is overhead. It is a loan, and must go back within the year.

      ---

      **Hook.** The village borrowed a lake, and drank it. The owners have let down a rope and are sending someone to
      talk.
  - slug: laying-a-place
    name: Laying a Place
    icon: meal
    system: { castingTime: An evening's cooking, cost: 2, difficulty: 7, stages: 2, targets: 1, duration: rest }
    description: |
      Cook a god's own dish and set out a chair. They must come, and must hear you out for as long as the food lasts.

      ---

      **Hook.** The recipe that calls the Bailiff survives in three parts, held by three sisters who are not speaking.
      He eats very fast.
  - slug: unsaying
    name: The Unsaying
    icon: tied-scroll
    system: { castingTime: A night without sleep, cost: 2, difficulty: 8, stages: 2 }
    description: |
      In the place where an oath was sworn, before all who heard it, take it back word by word. It was then never
      made.

      ---

      **Hook.** A queen wants to be let off one promise. Of its four witnesses, one is in prison, one is at war with
      her and one is a heron.
  - slug: waking-the-road
    name: Waking the Road
    icon: trail
    system: { castingTime: Three dawns, cost: 1, difficulty: 8, stages: 3 }
    description: |
      Walk the stump of a broken road barefoot until it recalls where it went. For one day it goes there again.

      ---

      **Hook.** The road to the old capital has been woken from the other end, and nobody has lived there for three
      hundred years.
  - slug: changing-the-cup
    name: Changing the Cup
    icon: jug
    system: { castingTime: A night at the bedside, cost: 2, difficulty: 8, stages: 3, targets: 1, closesWound: true }
    description: |
      Pour a sickness or a curse out of a person and into a pot of their own making. It stays there while the pot is
      whole.

      ---

      **Hook.** The healer who kept four hundred such pots has left them to a nephew, who is holding a sale.
  - slug: the-riveting
    name: The Riveting
    icon: nails
    system: { castingTime: A week at the forge, cost: 2, difficulty: 9, stages: 4 }
    description: |
      Join two sherds for good along the edge where they broke. It takes iron given freely from both sides.

      ---

      **Hook.** Two halves of one town will touch at midsummer, for the only time in a century. Each has grown rich on
      telling its children about the other.
  - slug: standing-in
    name: Standing In
    icon: atlas
    system: { castingTime: A vigil of three nights, cost: 3, difficulty: 9, stages: 3, targets: 1, duration: lifted }
    lays: { system.endurance.max: 6, system.will.max: -2 }
    description: |
      Take up a god's work, and the strength to do it, so that the god can sleep. You are released when they come back
      and ask.

      ---

      **Hook.** A shepherd has been holding up the north end of the country since his teens. He is eighty, and would
      like somebody to go and knock.
  - slug: asking-who-dropped-it
    name: Asking Who Dropped It
    icon: broken-pottery
    system: { castingTime: A month of silence, cost: 3, difficulty: 10, stages: 5 }
    description: |
      Set side by side a chip from the Rim, the Handle and the Foot of the world, and see in their glaze the last
      thing that they reflected.

      ---

      **Hook.** A scholar has finished four stages. Since then every god in the world has, separately and casually,
      started walking toward her house.
