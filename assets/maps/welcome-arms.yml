name: The Welcome Arms
size: 32 22
backdrop: day
entrances: ["4,16"]
areas:
  - { name: The jetty, ground: planks, box: 1 16 7 2 }
  - name: The yard
    ground: rock
    edge: cliff
    points: 5.5,4 9,1.6 16,1.2 23,1.5 28.5,2.4 30.6,7 30,13 28.4,17.6 23,19.6 15,20 9.5,19.4 6.4,18.4 6,14 4.4,9
  - { ground: grass, edge: soft, points: "16,14.6 22,13 29,12 27.8,17 22.6,19 16.6,19.2" }
  - { ground: grass, edge: soft, points: "6,4.6 9.4,2.2 15,2 14,4 8.6,6 8,11 5.6,9.6" }
  - { ground: earth, edge: soft, points: "6.4,16 11,15.6 12.4,13 14.8,13 14.4,17 11,18.2 6.6,18" }
  - { name: The taproom, ground: boards, edge: stone, box: 9 8 9 6 }
  - { name: The guests' room, ground: boards, edge: stone, box: 9 4 7 4 }
  - { name: The kitchen, ground: flags, edge: stone, box: 18 9 5 5 }
  - { name: The passage, ground: flags, edge: stone, box: 16 4 2 4 }
  - { name: The counting room, ground: tiles, edge: stone, box: 18 4 5 5 }
  - { name: The strongroom, ground: flags, edge: stone, box: 23 4 5 4 }
  - { name: The lamp tower, ground: brick, edge: stone, circle: 26.5 14.5 2 }
openings:
  door: ["13.5,14", "18,11.5", "16.5,8", "20.5,14", "24.52,14.5"]
  locked: ["16,6.5", "18,6.5"]
  secret: ["23,5.5"]
  window: ["10.5,14", "16.5,14", "9,11.5", "9,6.5", "12.5,4", "20.5,4", "23,11.5", "28.48,14.5"]
props:
  rug: ["20.5,6.8 0 1.1"]
  hearth: ["12.5,8.55", "21.5,9.55"]
  table: ["11,11 90", "14,11.2 90"]
  counter: ["16.6,10.6 90 0.9"]
  round-table: ["16.6,12.9 20 0.8"]
  bed: ["9.7,5", "10.9,5", "13.6,5", "14.9,5"]
  desk: ["20.5,6"]
  books: ["22.65,5.9 90 0.9", "19.3,4.4"]
  chest: ["27.3,4.9 90", "24.6,4.5", "12.2,7.5"]
  long-crate: ["25.8,7.1 -3"]
  shards: ["26,5.7"]
  shelf: ["19.3,9.45", "22.55,12.8 90 0.9"]
  barrel: ["17.5,8.6", "18.6,13.4", "9.6,13.4", "8.2,14.8", "7.6,15.3", "26.9,15.7"]
  sacks: ["21.6,13.3", "23.6,7.4"]
  crate: ["23.9,9 10", "24.8,8.8 -6", "24.4,9.8 30"]
  logs: ["27,10 70"]
  cabbages: ["18.6,16.4 -4", "21,17.2 -4"]
  skiff: ["3.4,15.1 180", "3.8,19 176"]
  coil: ["5.4,16.5", "15.4,15 120"]
  tree: ["7,6.4 0 0.9"]
  bush: ["10.6,2.8", "12,2.6 50 0.8", "24,17.8 10 1.2", "6.6,9.6"]
  boulder: ["28.8,8.8 0 1.2", "25,2.6", "12,18.8 40", "19,2.4 90 0.8"]
  lamp: ["1.4,16.4", "26.5,14.5 0 2.2", "18.6,8.4", "12.6,14.5"]
lights:
  - { at: "12.5,9", reach: 8 }
  - { at: "21.5,10", reach: 5 }
  - { at: "18.6,8.4", reach: 5 }
  - { at: "26.5,14.5", reach: 5, colour: "#ff6a55" }
tokens:
  - { actor: heroes, at: ["10,6", "11,6", "13,6", "14,6", "13,7"] }
  - { actor: "cast:comfort", at: ["15,9"] }
  - { actor: "cast:pargeter", at: ["20,11"] }
  - { actor: "cast:wick", at: ["12,5"] }
  - { actor: "cast:hobday", at: ["19,12"] }
  - { actor: "bestiary:wrecker", at: ["12,12", "9,9", "6,16", "15,13"] }
  - { actor: "bestiary:wrecker", hidden: true, at: ["12,15", "14,15"] }
  - { actor: "bestiary:lamp-boy", at: ["26,13"] }
  - { actor: "bestiary:rivet-tick", hidden: true, at: ["24,6", "25,6", "26,6"] }
notes:
  - { at: "13.5,12.8", page: the-bill }
  - { at: "11.8,4.7", page: ways-out }
  - { at: "21.6,8.2", page: the-crate }
