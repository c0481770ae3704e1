entries:
  - slug: request
    name: Ask for a Roll
    icon: rolling-dices
    command: await game.system.api.open.request();
  - slug: party
    name: The Party
    icon: three-friends
    command: await game.system.api.open.party();
  - slug: players
    name: Give Out the Heroes
    icon: conversation
    command: await game.system.api.open.players();
  - slug: rest
    name: Rest the Party
    icon: camping-tent
    command: await game.system.api.rest();
  - slug: builder
    name: Build a Hero
    icon: vitruvian-man
    command: await game.system.api.open.builder();
  - slug: lab
    name: Odds Lab
    icon: histogram
    command: await game.system.api.open.lab();
  - slug: reader
    name: Read a Gamebook
    icon: open-book
    command: await game.system.api.open.reader();
  - slug: book-import
    name: Import a Gamebook
    icon: scroll-quill
    command: await game.system.api.open.bookImport();
  - slug: welcome
    name: Welcome
    icon: wooden-door
    command: await game.system.api.open.welcome();
