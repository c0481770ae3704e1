folder: The World
entries:
  - slug: names
    name: Names
    icon: id-card
    description: Somebody whom the heroes have just decided to talk to.
    results:
      - slug: agnes-tolerably
        name: Agnes Tolerably
        description: A ferry clerk. Stamps things while she thinks.
      - slug: dob-withershins
        name: Dob Withershins
        description: A carter. Has been going the wrong way for two days and will not be told.
      - slug: mercy-flint
        name: Mercy Flint
        description: A midwife. Guesses your birth weight.
      - slug: old-tuesday
        name: Old Tuesday
        description: A beggar. Gives change.
      - slug: lemuel-sprigg
        name: Lemuel Sprigg
        description: A schoolmaster. Finishes your sentences, wrongly.
      - slug: philippa-crake
        name: Philippa Crake
        description: A reeve. Has brought her own chair.
      - slug: hob-nearly
        name: Hob Nearly
        description: A roofer. Never looks down, even for stairs.
      - slug: temperance-gudgeon
        name: Temperance Gudgeon
        description: An innkeeper. Calls everyone by the name of a previous guest.
      - slug: silas-underfoot
        name: Silas Underfoot
        description: A sexton. Measures people with his eye.
      - slug: bettany-slip
        name: Bettany Slip
        description: A potter, and sick of the jokes.
      - slug: captain-orrery
        name: Captain Orrery
        description: A pilot. Knows where everything was.
      - slug: widow-lanyard
        name: Widow Lanyard
        description: A ropemaker. Ties you to the table as a compliment.
      - slug: ignatius-pell
        name: Ignatius Pell
        description: A lawyer. Whispers, and charges for repeating it.
      - slug: young-marjoram
        name: Young Marjoram
        description: A goose girl. Afraid of nothing, having met the geese.
      - slug: cuthbert-awning
        name: Cuthbert Awning
        description: A pedlar. Everything that he sells is one of a pair.
      - slug: sister-ampersand
        name: Sister Ampersand
        description: A pilgrim. Believes that she has found an eighth letter.
      - slug: jory-tallow
        name: Jory Tallow
        description: A lamplighter. Asleep, whenever it is.
      - slug: dorcas-heft
        name: Dorcas Heft
        description: A smith. Picks things up to see what they weigh, including you.
      - slug: the-honourable-wilfred-brink
        name: The Honourable Wilfred Brink
        description: An heir. His estate is due back in nine years.
      - slug: nobody-jenkins
        name: Nobody Jenkins
        description: A spy. It is his real name, and has held him back.
  - slug: places
    name: Places
    icon: direction-signs
    description: A small sherd, coming up on the port side.
    results:
      - slug: half-a-castle
        name: Half a Castle
        description: The half with the stairs. The family lives on them, in order of precedence.
      - slug: cow
        name: Cow
        description: One field, one cow, and one man who rows out to milk her. She is sovereign territory.
      - slug: lower-upshot
        name: Lower Upshot
        description: A village under a waterfall that comes from nowhere in sight. Lately it has been warm, and soapy.
      - slug: the-crossroads
        name: The Crossroads
        description: Four roads, each ten feet long, with a gallows and a prosperous inn.
      - slug: saint-odds
        name: Saint Odd's
        description: A monastery that spins. The monks are very calm and cannot walk straight anywhere else.
      - slug: afterthought
        name: Afterthought
        description: |
          An orchard growing on the underside. The harvest is taken by whoever is below, and there is a lawsuit.
      - slug: the-library-steps
        name: The Library Steps
        description: Just the steps. Scholars sit on them, and say that it is the atmosphere that counts.
      - slug: perpendicular
        name: Perpendicular
        description: It tipped on end a century ago. The people put up shelves, and moved on to them.
      - slug: mutton-deep
        name: Mutton Deep
        description: A mine, with the mountain gone from round it. The tunnels are still there, and miners in them.
      - slug: neighbours-shadow
        name: Neighbour's Shadow
        description: Always underneath something. They grow mushrooms and rhubarb, and are wonderful musicians.
      - slug: the-battle
        name: The Battle
        description: Two sherds with an army on each, which pass once a year for about a minute.
      - slug: somebodys-kitchen
        name: Somebody's Kitchen
        description: The table is laid and the kettle is warm. It has been so whenever anyone has called.
  - slug: rumours
    name: Rumours
    icon: conversation
    description: What they are saying on the ferry. Decide whether it is true when somebody goes to look.
    results:
      - slug: the-bottom
        name: The Bottom
        description: A man in Slipware let down forty miles of line, and it came up with fluff on it.
      - slug: the-queens-savings
        name: The Queen's Savings
        description: The Queen of Tantamount has been asking what kidnappers charge.
      - slug: a-light-sleeper
        name: A Light Sleeper
        description: Mother Ballast was seen running. Nobody has ever seen her run.
      - slug: the-eighth-letter
        name: The Eighth Letter
        description: There is more writing under the Foot than the churches let on, and a nun has read it.
      - slug: cheap-rivets
        name: Cheap Rivets
        description: Somebody is selling bridge rivets at half price. They are warm, and should be kept from the cat.
      - slug: high-water
        name: High Water
        description: The cattle were floating at Nether Cruet again, and this time they came down with barnacles.
      - slug: the-other-ferry
        name: The Other Ferry
        description: There is a ferry that is always exactly on time. Nobody who has caught it has been seen since.
      - slug: wanted-a-witness
        name: Wanted, a Witness
        description: The Bailiff will forgive the whole debt of any parish that hands over Who-Me.
      - slug: the-cheese-course
        name: The Cheese Course
        description: They are nearly out of cheese at Long Lunch, and nobody knows what comes after.
      - slug: blue-in-the-face
        name: Blue in the Face
        description: A man came back from the Pattern two inches high, and says that he is only a long way off.
      - slug: somebodys-sheep
        name: Somebody's Sheep
        description: Forty-nine ewes have founded a republic on a sherd to the north, and are said to be doing well.
      - slug: wet-clay
        name: Wet Clay
        description: A child has been found on the Rim, with a thumbprint on the back of its neck. It is not quite dry.
  - slug: weather
    name: Weather
    icon: sun-cloud
    description: What the Gap is doing today. If it would get in the way of a test, take a die away.
    results:
      - slug: fair-and-level
        name: Fair and Level
        description: Blue above and blue below. Everyone says that it will be paid for.
      - slug: neighbour
        name: Neighbour
        description: A large sherd passes over. It is night until teatime, and things drop off it.
      - slug: somebodys-river
        name: Somebody's River
        description: Heavy rain from a clear sky, with trout.
      - slug: updraught
        name: Updraught
        description: The rain goes the other way. Skirts are weighted, and people who fell off last week come by again.
      - slug: crockery-fog
        name: Crockery Fog
        description: White, glossy and cold. Sounds ring in it, and the edge is wherever you were about to step.
      - slug: margerys-day-off
        name: Margery's Day Off
        description: A dead calm. No ferry moves, and no secret travels.
      - slug: a-slight-list
        name: A Slight List
        description: The whole country is out by two degrees. Soup is cancelled.
      - slug: grit
        name: Grit
        description: |
          Two sherds are grinding together somewhere upwind. Red dust gets into everything, and the sunset is superb.
      - slug: eel-weather
        name: Eel Weather
        description: Low cloud, moving against the wind, with something long in it.
      - slug: old-news
        name: Old News
        description: A gale full of things that were shouted from cliffs years ago. Some of them are about the heroes.
      - slug: kiln-wind
        name: Kiln Wind
        description: Hot and dry, from the Stumps. Tempers and thatch catch easily.
      - slug: second-dawn
        name: Second Dawn
        description: |
          The sun comes up again through a gap underneath. Shadows go on the ceiling, and the hens lay twice.
  - slug: complications
    name: Complications
    icon: uncertainty
    description: For a failed test that needs a price, or a scene that has gone quiet.
    results:
      - slug: a-witness
        name: A Witness
        description: A child saw the whole thing, and can be bought, but not cheaply, and not for long.
      - slug: the-wrong-one
        name: The Wrong One
        description: It worked perfectly, on the one next to it.
      - slug: paperwork
        name: Paperwork
        description: An official arrives. There is a form for this, and it had to be handed in yesterday.
      - slug: the-ground-leaves
        name: The Ground Leaves
        description: The piece that one hero is standing on turns out to be a separate sherd.
      - slug: a-volunteer
        name: A Volunteer
        description: Somebody is so impressed that they insist on helping, from now on.
      - slug: over-the-side
        name: Over the Side
        description: Something that they need is rolling, unhurriedly, toward the edge.
      - slug: old-acquaintance
        name: Old Acquaintance
        description: One of the other side knows one of the heroes. Ask the player what they still owe.
      - slug: it-was-holding-something-up
        name: It Was Holding Something Up
        description: Whatever they have just moved, opened or knocked out had a second job.
      - slug: mistaken-for-experts
        name: Mistaken for Experts
        description: They are taken for the people who were sent for. Those people are on the next ferry.
      - slug: lights-out
        name: Lights Out
        description: A sherd passes over, and it is pitch dark for a quarter of an hour.
      - slug: goose
        name: Goose
        description: There is a goose.
      - slug: a-god-is-passing
        name: A God Is Passing
        description: It has nothing to do with them, and it is in the way.
