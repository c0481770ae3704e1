# Icons of the conditions, from game-icons.net: group, then name and author.
dusk:
  terror: lorc
  hidden: lorc
gold:
  sparkles: delapouite
iron:
  blindfold: delapouite
  manacles: lorc
moss:
  poison-bottle: lorc
