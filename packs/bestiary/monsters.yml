defaults: { type: creature }
entries:
  - slug: rivet-tick
    name: Rivet Tick
    icon: tick
    released: kaboom
    system: { kind: monster, nameless: true }
    endurance: 3
    will: 0
    items:
      - { from: "gear:teeth-and-claws", name: Rasp, system: { lethality: light } }
    bestTwo:
      skills: { combat: 2, athletics: 3, lore: 1, roguery: 3, survival: 1, social: 1 }
    kaboom:
      skills: { brawling: 2, climbing: 5, stealth: 4, athletics: 2 }
    traits:
      - slug: looks-like-a-rivet
        name: Looks like a rivet
        description: |
          Until it moves, it takes a [[/test {{survival 8 // noticing 2}} living=smith]]{close look} to tell it from
          the real thing.
    description: |
      Dog-sized, rust-coloured, and shaped exactly like the head of the rivet that it has eaten. A bridge can be held
      together for years by nothing but ticks, until something startles them.
    fights: Drops on whoever wears the most iron, and scatters from fire.
    wants: Iron, warm if possible.
  - slug: crockling
    name: Crockling
    icon: teapot
    system: { kind: monster, nameless: true }
    endurance: 4
    will: 0
    items:
      - { from: "gear:teeth-and-claws", name: Sharp Edge, system: { lethality: light } }
    bestTwo:
      skills: { combat: 2, athletics: 2, lore: 1, roguery: 2, survival: 1, social: 1 }
    kaboom:
      skills: { brawling: 2, athletics: 2, stealth: 3, noticing: 1 }
    description: |
      Leave enough broken pots in a heap and they begin to make arrangements. A crockling is knee high, with three
      handles and somebody else's lid, and sounds like a tray being dropped downstairs.
    fights: In a clattering rush, at the shins. They stop to fight over the pieces of any that falls.
    wants: To hold something. Fill one with anything at all and it stands quite still, being a jug.
  - slug: edge-goose
    name: Edge Goose
    icon: goose
    system: { kind: monster, nameless: true }
    endurance: 3
    will: 0
    items:
      - { from: "gear:teeth-and-claws", name: Beak and Wings, system: { lethality: light } }
    bestTwo:
      skills: { combat: 3, athletics: 3, lore: 1, roguery: 1, survival: 2, social: 2 }
    kaboom:
      skills: { brawling: 3, athletics: 3, menace: 5, noticing: 5 }
    description: |
      An ordinary goose which has noticed that it can fly and you cannot, and lives near a cliff.
    fights: Herds you backward, one hiss at a time. It has never been known to yield.
    wants: That path.
  - slug: underside-lizard
    name: Underside Lizard
    icon: gecko
    size: 2
    released: bestTwo
    system: { kind: monster }
    endurance: 7
    will: 0
    items:
      - { from: "gear:teeth-and-claws", name: Jaws, system: { lethality: ordinary } }
    bestTwo:
      skills: { combat: 3, athletics: 4, lore: 1, roguery: 3, survival: 2, social: 1 }
    kaboom:
      skills: { brawling: 4, athletics: 5, climbing: 9, stealth: 5, noticing: 2 }
    traits:
      - slug: wrong-way-up
        name: Wrong way up
        description: |
          It walks on walls and ceilings. Turned on its back, it sleeps.
    description: |
      As long as a hay cart. It lives on the bottom of the world and believes that we are the ones upside down. It
      reaches over the edge for sheep, as you might feel along a high shelf for a jar. Turn it on its back and it
      falls peacefully asleep.
    fights: From over the edge, at the smallest of you. It leaves as soon as it has something.
    wants: A sheep, or anything that might be one.
  - slug: kiln-boar
    name: Kiln Boar
    icon: boar
    released: bestTwo
    system: { kind: monster }
    endurance: 12
    will: 2
    items:
      - abilities:stubborn
      - { from: "gear:teeth-and-claws", name: Tusks, system: { lethality: heavy } }
      - { from: "gear:quilted-jack", name: Fired Hide }
    bestTwo:
      skills: { combat: 4, athletics: 3, lore: 1, roguery: 1, survival: 3, social: 1 }
    kaboom:
      skills: { brawling: 6, athletics: 4, foraging: 4, noticing: 2 }
    traits:
      - slug: cold-water
        name: Cold water
        description: |
          A bucketful cracks its shell off. It takes [[/harm 6]], and tries to flee.
    description: |
      Wallows in clay and then sleeps in charcoal burners' fires, a coat a year, until it rings when struck. An old
      one can walk through a wall. A bucket of cold water at the right moment will crack it out of its shell, pink and
      mortified.
    fights: In a straight line, at whoever woke it, through whatever is between.
    wants: A warm place to sleep.
  - slug: waster
    name: Waster
    icon: rock-golem
    released: kaboom
    system: { kind: monster }
    endurance: 16
    will: 0
    items:
      - { from: "gear:teeth-and-claws", name: Unfinished Hands, system: { lethality: heavy } }
      - { from: "gear:full-plate", name: Stoneware Body }
    bestTwo:
      skills: { combat: 4, athletics: 2, lore: 1, roguery: 1, survival: 2, social: 1 }
    kaboom:
      skills: { brawling: 6, athletics: 3, noticing: 2 }
    description: |
      One of the Potter's early tries at a person, thrown on the heap behind the world and shaken loose by the Drop.
      It has three arms and a spout. It picks people up to see how they were done, and is not always careful putting
      them back.
    fights: Picks up one hero and keeps at them, ignoring the rest. It does not know that it is fighting.
    wants: To see how you were done.
  - slug: roof-shrike
    name: Roof Shrike
    icon: vulture
    size: 2
    released: kaboom
    system: { kind: monster }
    endurance: 10
    will: 2
    items:
      - abilities:unnerving
      - { from: "gear:teeth-and-claws", name: Hooked Beak, system: { lethality: monstrous } }
    bestTwo:
      skills: { combat: 4, athletics: 4, lore: 1, roguery: 2, survival: 3, social: 1 }
    kaboom:
      skills: { brawling: 7, athletics: 8, noticing: 7, stealth: 3 }
    traits:
      - slug: on-the-wing
        name: On the wing
        description: |
          Between its own attacks it is out of reach of everything but shots and spells.
    description: |
      A songbird with a forty-foot span, which keeps its larder on steeples and weathervanes. It usually hangs its
      catch by the belt and comes back in a day or two. Towns on its round keep a long ladder, and a rota.
    fights: Stoops on a straggler, and carries them off when they are out. It spares them, for later.
    wants: A full larder, and a mate to show it to.
  - slug: gap-eel
    name: Gap Eel
    icon: eel
    size: 2
    released: bestTwo
    system: { kind: monster }
    endurance: 16
    will: 0
    items:
      - { from: "gear:teeth-and-claws", name: Gape, system: { lethality: monstrous } }
    bestTwo:
      skills: { combat: 4, athletics: 4, lore: 1, roguery: 2, survival: 3, social: 1 }
    kaboom:
      skills: { brawling: 7, athletics: 6, swimming: 9, navigation: 6, noticing: 2 }
    traits:
      - slug: ninety-feet-of-it
        name: Ninety feet of it
        description: |
          Any number can fight it at once, and it cannot be pushed, tripped or held.
    description: |
      When the sea drained away, the eels declined to notice. This one is ninety feet long and swims in cloud. Each
      autumn it makes for a spawning ground that no longer exists, by the old route, through whatever has been built
      there.
    fights: Bites whatever is in the way, and nothing that is not. It does not chase.
    wants: To get by.
  - slug: glost-worm
    name: Glost Worm
    icon: sea-dragon
    size: 3
    system: { kind: monster }
    endurance: 26
    will: 6
    items:
      - abilities:slow-to-anger
      - abilities:stubborn
      - { from: "gear:teeth-and-claws", name: Coils, system: { lethality: monstrous } }
      - { from: "gear:crossbow", name: Gout of Slip, system: { reach: 20 } }
      - { from: "gear:full-plate", name: Nine Glazes }
    bestTwo:
      skills: { combat: 4, athletics: 3, lore: 3, roguery: 2, survival: 3, social: 1 }
    kaboom:
      skills: { brawling: 9, archery: 5, athletics: 5, menace: 8, haggling: 4, noticing: 5 }
    traits:
      - slug: two-dimensions
        name: Two dimensions
        description: |
          It can slide under a door, or lie on a wall and be admired. Every shot at it counts as against cover.
    description: |
      The dragon from round the outside of the bowl, where it had been chasing its tail, in blue, since the world was
      fired. The Drop let it off. It is flat, a furlong from end to end, and very hard to see from the front.
    fights: Spits hot glaze from a distance, and then goes round you. It keeps its will for whoever hurts it first.
    wants: Its tail, which is on another sherd.
