entries:
  - slug: backlash
    name: Backlash
    icon: lightning-branches
    flags: { backlash: backlash }
    description: |
      Drawn when a Kaboom spell fails. The caster has already lost endurance equal to its power; this is what else
      happens.
    results:
      - slug: crockery
        name: Crockery
        description: |
          Every cup, jug and window within thirty paces cracks across. Their owners know exactly whom to look at.
      - slug: wrong-address
        name: Wrong Address
        description: |
          The spell works, feebly, on the nearest thing that you would have wished to leave out of it.
      - slug: late-shadow
        name: Late Shadow
        description: |
          Your shadow runs three seconds behind you until the next rest. Dogs and sentries notice.
      - slug: struck-dumb
        name: Struck Dumb
        description: |
          Your voice drops out and rolls under something. It is about the size of a walnut, and you are silent until
          it is found.
      - slug: tilt
        name: Tilt
        description: |
          For an hour, down is a little to your left. You walk at a slant, and nobody will let you carry the soup.
      - slug: heard-afar
        name: Heard Afar
        description: |
          A note like a struck bowl rings out for a mile. Everything that takes an interest in magic now knows where
          you are.
      - slug: cold-hearths
        name: Cold Hearths
        description: |
          Every flame in sight goes out, and will not be lit again while you are in the room.
      - slug: undone
        name: Undone
        description: |
          All your knots, buckles and stitches let go at once. Something small that you need has already bounced
          toward the edge.
      - slug: a-chip-off
        name: A Chip Off
        description: |
          You lose one name: a friend's, a town's or a password. You will have to be told it again by someone who is
          hurt that you asked.
      - slug: shunned-by-beasts
        name: Shunned by Beasts
        description: |
          No animal will carry you or stay under one roof with you until the next dawn.
      - slug: glazed
        name: Glazed
        description: |
          Your casting hand turns to cold blue china until the next rest. It still moves, but do not knock on
          anything.
      - slug: held-over
        name: Held Over
        description: |
          Nothing happens. The spell is still in there, and the GM will let it out at a quiet moment.
  - slug: catastrophe
    name: Catastrophe
    icon: shattered-glass
    flags: { backlash: catastrophe }
    description: |
      Drawn when a Kaboom spell fails critically. The caster has already lost endurance equal to twice its power; this
      is the part that people will remember.
    results:
      - slug: the-ground-parts
        name: The Ground Parts
        description: |
          A crack runs out from between your feet to both horizons. It is a hand wide now, and will be a yard by
          morning.
      - slug: turned-about
        name: Turned About
        description: |
          The spell does the opposite of what you meant, at full strength, to whoever you most wanted to help.
      - slug: a-god-looks-up
        name: A God Looks Up
        description: |
          The nearest god felt that, has put down what they were doing, and is walking this way. You have about three
          days.
      - slug: two-of-you
        name: Two of You
        description: |
          A piece of you breaks off, stands up and runs. It has your face, your debts and one of your better
          qualities.
      - slug: it-will-not-stop
        name: It Will Not Stop
        description: |
          The spell takes hold in the wrong place and keeps on happening there. It will go on until somebody finds out
          what it wants.
      - slug: something-came-through
        name: Something Came Through
        description: |
          You opened a crack and it was occupied. Its tenant is now loose, and regards you as its mother.
      - slug: dropped-from-memory
        name: Dropped from Memory
        description: |
          Everyone out of earshot forgets that you were ever born. Your own handwriting will be some help.
      - slug: lost-season
        name: Lost Season
        description: |
          You and your companions blink, and it is three months later. Moss has grown on you, and matters have moved
          on.
      - slug: hollow-ware
        name: Hollow Ware
        description: |
          You ring when tapped, and a fine crack has started at your breastbone. It lengthens with each spell that you
          cast until a god or a ritual mends it.
      - slug: the-sherd-lists
        name: The Sherd Lists
        description: |
          The whole country tips by the height of a step, and ponds begin to leave. It will get worse until something
          heavy is moved.
      - slug: spell-flown
        name: Spell Flown
        description: |
          The spell tears out of your head and settles in the nearest child, goose or magistrate. You cannot cast it
          until you have coaxed it back.
      - slug: sent-the-bill
        name: Sent the Bill
        description: |
          A neat paper appears in your hand, charging you with a share in the breaking of the world. The Bailiff will
          call.
