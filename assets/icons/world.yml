# Icons of the foes, the adventure and the world, from game-icons.net: group, then name and author.
iron:
  archer: delapouite
  barbute: lorc
  burning-forest: delapouite
  capitol: lorc
  captain-hat-profile: delapouite
  cook: delapouite
  direction-signs: delapouite
  harpoon-chain: lorc
  hills: delapouite
  house: delapouite
  id-card: delapouite
  kite: delapouite
  locked-chest: lorc
  mustache: delapouite
  oak: lorc
  old-lantern: delapouite
  pagoda: delapouite
  peaks: lorc
  pine-tree: lorc
  pirate-hat: delapouite
  ship-wreck: delapouite
  spectacles: lorc
  stone-tower: lorc
  sun-cloud: delapouite
  tiara: delapouite
  top-hat: lorc
  treasure-map: lorc
  uncertainty: lorc
  village: delapouite
  wax-seal: lorc
  wheat: lorc
  windmill: delapouite
  witch-face: cathelineau
moss:
  butterfly: lorc
  old-king: cathelineau
dusk:
  crowned-skull: lorc
  floating-ghost: delapouite
  two-shadows: lorc
ember:
  golem-head: delapouite
  goose: delapouite
  sea-dragon: lorc
  teapot: lorc
