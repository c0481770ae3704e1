folder: Kaboom
defaults: { type: hero, system: { ruleset: kaboom } }
entries:
  - slug: hesper-clinker
    name: Hesper Clinker
    icon: pyromaniac
    skills: { swords: 4, kilncraft: 4, athletics: 3, smithing: 3, noticing: 2, brawling: 2, healing: 2 }
    items:
      - livings:smith
      - abilities:stubborn
      - abilities:eager
      - gear:sword
      - gear:quilted-jack
      - gear:lantern
      - spells:borrowed-ember
      - spells:spit-a-cinder
      - spells:hot-handle
      - spells:open-the-kiln
    description: |
      A swordsmith who found that she could keep the forge hot by glaring at it. The saving in charcoal was
      considerable, and so was the fire.

      She carries the one blade that she pulled from the ashes, draws her eyebrows on each morning to suit the day
      ahead, and sends money home toward a new street. She knows one spell that is too big for her, and thinks about
      it often.
  - slug: tobit-underhay
    name: Tobit Underhay
    icon: bowman
    skills: { archery: 4, tracking: 3, beastcraft: 3, noticing: 2, foraging: 2, athletics: 2, stealth: 2, knives: 2 }
    items:
      - livings:herder
      - abilities:held-breath
      - abilities:lucky
      - gear:bow
      - gear:knife
      - gear:rope
    description: |
      One night the far end of his pasture broke off with sixty ewes on it and sailed away north, bleating. That was
      three years ago. He has been through nineteen countries since, asking.

      He says perhaps thirty words a day. He has got back eleven of the sheep.
  - slug: marguerite-oake
    name: Dame Marguerite Oake
    icon: visored-helm
    skills: { spears: 4, haggling: 3, menace: 3, letters: 2, riding: 2, athletics: 2, brawling: 2, noticing: 2 }
    items:
      - livings:merchant
      - abilities:drilled
      - abilities:second-wind
      - gear:boar-spear
      - gear:round-shield
      - gear:quilted-jack
      - gear:horse
    description: |
      A cheese factor who accepted a knighthood in settlement of a bad debt, read the oath through as she would any
      contract, and was dismayed to find it binding.

      She now defends the weak, briskly, and gives receipts. The estate that goes with the title is eleven feet across
      and was last seen heading west.
  - slug: ferris-lull
    name: Ferris Lull
    icon: monk-face
    skills: { windcalling: 4, mending: 3, healing: 3, sailing: 2, persuasion: 2, cudgels: 2, athletics: 2, noticing: 2 }
    items:
      - livings:sailor
      - abilities:chalk-circle
      - abilities:second-thoughts
      - gear:staff
      - gear:healers-bag
      - spells:carry-word
      - spells:box-the-ears
      - spells:thistledown
      - spells:call-the-elder-sister
      - spells:tack
      - spells:good-as-new
      - spells:knit
    description: |
      Ship's whistler and surgeon, discharged for stammering on the name of a wind and getting its elder sister.
      Nobody was killed, and the ship is still in the tree.

      He is gentle, exact and frightened of his own talent, which makes him about the safest magician you could travel
      with.
