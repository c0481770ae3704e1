# Icons of spells, shots and foes, from game-icons.net: group, then name and author.
dusk:
  burning-dot: lorc
  coffee-cup: delapouite
  cracked-shield: lorc
  dust-cloud: lorc
  fire-ray: lorc
  fire-shield: lorc
  fire-wave: lorc
  half-tornado: lorc
  heart-bottle: lorc
  sewing-string: delapouite
  shatter: lorc
  sticking-plaster: lorc
  wind-hole: lorc
iron:
  crossbow: carl-olsen
  thrown-spear: lorc
glyph:
  broken-heart: lorc
  high-shot: lorc
