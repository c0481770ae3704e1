# Icons that the code, templates and styles use, from game-icons.net: group, then name and author.
ember:
  crossed-swords: lorc
  bleeding-wound: lorc
  wolf-head: lorc
moss:
  sprint: lorc
  campfire: lorc
dusk:
  scroll-unfurled: lorc
  spell-book: delapouite
  inner-self: lorc
iron:
  hood: lorc
  knapsack: lorc
  death-skull: sbed
  tired-eye: delapouite
tide:
  conversation: lorc
  cowled: lorc
  skills: delapouite
  aura: lorc
gold:
  toolbox: delapouite
  sun-priest: delapouite
glyph:
  check-mark: delapouite
  cross-mark: lorc
  round-star: delapouite
  broken-skull: lorc
  scales: lorc
  rolling-dices: delapouite
  crossed-swords: lorc
  quill-ink: lorc
  trash-can: delapouite
  sight-disabled: skoll
  anticlockwise-rotation: delapouite
  upgrade: delapouite
  dice-target: delapouite
  dice-six-faces-six: delapouite
  cycle: lorc
  mirror-mirror: lorc
  card-exchange: delapouite
  foot-trip: lorc
  heart-plus: zeromancer
  hearts: skoll
  fire-gem: delapouite
  two-coins: delapouite
  night-sleep: delapouite
  bandage-roll: lorc
  flying-flag: lorc
  run: lorc
  magic-swirl: lorc
  hazard-sign: lorc
  open-book: lorc
  histogram: delapouite
  three-friends: delapouite
  laurels: lorc
  sun: lorc
  position-marker: delapouite
  bookmark: lorc
  return-arrow: lorc
  play-button: guard13007
  chat-bubble: delapouite
  path-distance: delapouite
  anvil-impact: lorc
