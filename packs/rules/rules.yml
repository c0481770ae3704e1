# A page with a `heading` is that section of the document.
defaults: { document: docs/rules.md }
entries:
  - slug: kaboom
    name: Kaboom Rules
    flags: { rules: kaboom }
    pages:
      - slug: start
        name: Start here
        text: |
          Throw a d10 for each level of your skill, and try to reach six times the task's level. A d20 thrown beside them
          brings triumphs, disasters and second chances. [Kaboom tests](#kaboom-tests) and [Will](#will) are all that you
          need to begin.

          Take a ready hero: [Hesper Clinker](heroes:hesper-clinker), [Tobit Underhay](heroes:tobit-underhay),
          [Dame Marguerite Oake](heroes:marguerite-oake) or [Ferris Lull](heroes:ferris-lull). Or
          [build your own](macros:builder). Then try this: [[/test athletics 2]]{Jump for the ferry}

          In chat, `/test athletics 2` does the same, and `/kaboom 4 3` throws four dice at a level 3 task with no hero.
          To play with no GM, [open the reader](macros:reader) and choose *One Small Crack*.

          This is an unofficial implementation, with rules of our own where the designer gave none. A ⚙ marks a world
          setting.
      - slug: at-a-glance
        name: At a glance
        text: |
          **Say what you do.** If it could go either way, the GM names a skill and a number. Click the skill on your sheet,
          or answer the GM's request in chat.

          > [!RULE] A test
          > Throw a **d10 for each level**, and add them. You need **six times the task's level**: 6, 12, 18, 24.
          >
          > The **Kaboom die** is the d20. A **20** makes a success critical, and gives a failure a second chance. A **1**
          > makes a success minimal, and a failure critical.

          | You can         | How                                                                                         |
          | --------------- | ------------------------------------------------------------------------------------------- |
          | Use your living | Say why it fits, and tick it for one more die                                               |
          | Spend will      | **After** you throw, press an ability on the card. Each works once in a test                |
          | Help a friend   | When they have failed, press **Help**: 1 will, one more die, and a share of any harm        |
          | Fight           | Higher total wins. You lose 1 endurance a round, and 2 more for each exchange that you lose |
          | Shoot           | Against their Athletics. You lose 1 endurance, and they lose only if you hit                |
          | Get out         | Yield, and take no final blow. Or flee, by winning at Athletics                             |
          | Cast a spell    | A test at its power. If it fails you lose that much endurance, and something happens |

          **Endurance** is breath, not blood. At 0 you are out, and whoever beat you may spare you or strike. A **wound** takes
          a die from everything until it is treated. A **rest** brings back all endurance and will, when the GM gives one.

          **Advances** raise a skill, at the cost of its new level. An ability costs 3, and a living 4.

          [[/print #at-a-glance]]
      - { slug: kaboom-tests, heading: Kaboom tests }
      - { slug: choosing-a-task-level, heading: Choosing a task level }
      - { slug: spells, heading: Spells }
      - { slug: what-a-spell-does, heading: What a spell does }
      - { slug: experts-and-novices, heading: Experts and novices }
      - { slug: pools-and-livings, heading: Pools and livings }
      - { slug: will, heading: Will }
      - { slug: help, heading: Help }
      - { slug: group-tests, heading: Group tests }
      - { slug: settling-and-taking-back, heading: Settling and taking back }
      - { slug: opposed-tests, heading: Opposed tests }
      - { slug: fights, heading: Fights }
      - { slug: shots, heading: Shots }
      - { slug: nameless-foes, heading: Nameless foes }
      - { slug: harm-and-healing, heading: Harm and healing }
      - { slug: the-final-blow, heading: The final blow }
      - { slug: rest-and-wounds, heading: Rest and wounds }
      - { slug: conditions, heading: Conditions }
      - { slug: wealth, heading: Wealth }
      - { slug: making-and-advancing-a-hero, heading: Making and advancing a hero }
      - { slug: foes-in-a-gamebook, heading: Foes in a gamebook }
      - { slug: the-hidden-hand, heading: The Hidden Hand }
      - &world
        slug: world
        name: The broken world
        text: |
          None of this is a rule. It is the setting that the compendia share, and you may take as little of it as you
          like.

          The world was a bowl, and three hundred years ago somebody dropped it. The pieces have not landed. They are
          called **sherds**, and they drift above and below one another in a windy nothing called **the Gap**. Some
          carry a kingdom, and some a cow. Rivers run off the edges and arrive elsewhere as rain. People get about by
          rope bridge and by sailing ferry, and each morning they set a marble on the floor to see whether their
          country is still level.

          The Potter who made it has not been seen since **the Drop**. The other gods are all too visible: they walk
          the roads, eat enormously, and can be argued with, tricked or, at a price, killed.

          Magic gets in through the cracks. Few people have seen any, and those who have are careful where they stand.

          There is a map, and a good deal more, in the compendium *The Broken World*.
  - slug: best-two
    name: Best Two Rules
    flags: { rules: bestTwo }
    pages:
      - slug: start
        name: Start here
        text: |
          Throw a d6 for each level of your skill, add the best two, and try to beat the difficulty. If you fall short, spend
          will to change the dice. [Best Two tests](#best-two-tests) and [Will](#will) are all that you need to begin.

          Take a ready hero: [Odile Tarpenny](heroes:odile), [Barnaby Quoin](heroes:barnaby), [Nan Sorrel](heroes:nan) or
          [Pim Ninefingers](heroes:pim). Or [build your own](macros:builder). Then try this:
          [[/test athletics 7]]{Jump for the ferry}

          In chat, `/test lore 7` tests a skill, and `/best2 3 8` throws three dice against 8 with no hero. To play with no
          GM, [open the reader](macros:reader) and choose *Mother Ballast Sits Down*.

          This is an unofficial implementation, with rules of our own where the designer gave none. A ⚙ marks a world
          setting.
      - slug: at-a-glance
        name: At a glance
        text: |
          **Say what you do.** If it could go either way, the GM names a skill and a number. Click the skill on your sheet,
          or answer the GM's request in chat.

          > [!RULE] A test
          > Throw a **d6 for each level**, and add the **best two**. You must **beat** the difficulty: equal is not enough.
          >
          > 5 is easy, 7 is everyday, 9 is hard, and 11 is the most that a mortal can do.

          | You can         | How                                                                                         |
          | --------------- | ------------------------------------------------------------------------------------------- |
          | Use your living | Say why it fits, and tick it for one more die                                               |
          | Spend will      | **After** you throw, press an ability on the card. Each works once in a test                |
          | Help a friend   | When they have failed, press **Help**: 1 will, one more die, and a share of any harm        |
          | Fight           | Higher total wins. You lose 1 endurance a round, and 2 more for each exchange that you lose |
          | Shoot           | Against their Athletics. You lose 1 endurance, and they lose only if you hit                |
          | Get out         | Yield, and take no final blow. Or flee, by winning at Athletics                             |
          | Work a ritual   | Pay its will and test Lore, once for each stage. Never in a fight |

          **Endurance** is breath, not blood. At 0 you are out, and whoever beat you may spare you or strike. A **wound** takes
          a die from everything until it is treated. A **rest** brings back all endurance and will, when the GM gives one.

          **Advances** raise a skill, at the cost of its new level, up to 4. An ability costs 3, and a living 4.

          [[/print #at-a-glance]]
      - { slug: best-two-tests, heading: Best Two tests }
      - { slug: choosing-a-difficulty, heading: Choosing a difficulty }
      - { slug: gods-and-stranger-things, heading: Gods and stranger things }
      - { slug: rituals, heading: Rituals }
      - { slug: pools-and-livings, heading: Pools and livings }
      - { slug: will, heading: Will }
      - { slug: help, heading: Help }
      - { slug: group-tests, heading: Group tests }
      - { slug: settling-and-taking-back, heading: Settling and taking back }
      - { slug: opposed-tests, heading: Opposed tests }
      - { slug: fights, heading: Fights }
      - { slug: shots, heading: Shots }
      - { slug: nameless-foes, heading: Nameless foes }
      - { slug: harm-and-healing, heading: Harm and healing }
      - { slug: the-final-blow, heading: The final blow }
      - { slug: rest-and-wounds, heading: Rest and wounds }
      - { slug: conditions, heading: Conditions }
      - { slug: wealth, heading: Wealth }
      - { slug: making-and-advancing-a-hero, heading: Making and advancing a hero }
      - { slug: foes-in-a-gamebook, heading: Foes in a gamebook }
      - { slug: the-hidden-hand, heading: The Hidden Hand }
      - *world
