name: The Old Kiln
size: 32 22
backdrop: underground
entrances: ["4,4"]
areas:
  - { ground: flags, edge: stone, box: 7 4 6 2 }
  - { ground: earth, edge: stone, box: 4 8 2 6 }
  - { ground: earth, edge: stone, box: 9 16 6 2 }
  - { ground: flags, edge: stone, box: 15 7 2 8 }
  - { ground: brick, edge: stone, points: "18,16 24,16 24,13 26,13 26,18 18,18" }
  - { name: The flue, ground: brick, edge: stone, points: "19,3 26,3 26,7 25,7 25,4 19,4" }
  - { name: The cistern, ground: rock, edge: cave, points: "1.6,3.6 3.4,1.4 7,1.4 9,3.4 9,6.6 6.6,9 3.4,9 1.4,7" }
  - { ground: water, edge: soft, points: "2,5.6 4.4,5.4 5,7 3.6,8.4 2,7" }
  - { name: The throwing room, ground: flags, edge: stone, box: 12 2 8 7 }
  - {
      name: The heap,
      ground: earth,
      edge: cave,
      points: "1.4,14.4 3.4,12.4 6.6,12.4 10.4,13.4 11,15.6 11,18.4 8.6,20.6 3.6,20.4 1.4,18",
    }
  - { name: The wood store, ground: earth, edge: stone, box: 13 13 7 7 }
  - { name: The kiln, ground: brick, edge: stone, circle: 25.5 10 4.5 }
  - { ground: flags, circle: 25.5 10 2 }
  - { ground: embers, circle: 25.5 10 1.7 }
openings:
  gap: ["9,5 1.8", "5,9 1.8", "5,12.4 1.8", "11,17 1.8", "16,13 2", "20,17 2"]
  door: ["12,5 2", "16,9 2", "13,17 2", "25,14.42 1.9"]
  secret: ["20,3.5", "25.5,5.54"]
props:
  coil: ["4.6,3.4"]
  boulder: ["7.4,2.6 0 0.9", "7.2,7.2 60 0.7", "2.6,17.6 10 1.1"]
  wheel: ["16,5.4 0 1.5"]
  shelf: ["13.4,2.45", "15.6,2.45", "17.8,2.45", "19.55,7.4 90", "19.55,3.9 90 0.9", "13.4,8.55"]
  pot: ["12.7,7.4", "18.4,8.3 0 1.3", "3.2,14.4 0 1.5", "8.6,19.4 0 1.2", "22.4,8.4 0 1.4", "28.6,8.2 0 1.2"]
  jar: ["18.9,5.2 0 1.2", "9.4,14.4 0 1.4", "28.8,11.4 0 1.5", "22.2,11.4", "27.8,12.8"]
  shards:
    [
      "3.6,16 0 1.4",
      "5,18.8 70 1.6",
      "7.4,14.4 140 1.3",
      "6.6,17 200 1.2",
      "9.2,18 30",
      "3.8,19.2 100",
      "5,10.6 0 0.8",
      "10.6,4.8 50 0.8",
      "7.4,19.6 10",
      "4.4,14.2 20 1.2",
      "5.6,15.8 310 1.7",
      "8.6,16.4 250 1.5",
      "3.2,17 150",
      "6.4,13.4 170 0.8",
      "4.6,16.8 30",
      "7.6,18.2 290 1.4",
      "9.8,15 190 0.9",
      "5.6,19.8 220",
      "2.6,15.2 80",
      "23.6,12.6 10 0.8",
    ]
  logs: ["14.2,13.8", "18.8,13.8", "14.2,19.2", "16.2,19.3 4", "18.8,19.2"]
  trough: ["25.5,7.3"]
  chalk: ["27.4,7.2 0 0.7"]
  sacks: ["13.7,15.1"]
  barrel: ["19.4,15.1"]
  fire: ["16.5,16.5 0 1.6"]
lights:
  - { at: "4.6,3.6", reach: 6, colour: "#bfe0ff" }
  - { at: "16,5.4", reach: 6, colour: "#ffe6b0" }
  - { at: "16.5,16.5", reach: 5 }
  - { at: "25.5,10", reach: 9, colour: "#ff7a33" }
tokens:
  - { actor: heroes, at: ["3,3", "5,2", "5,4", "6,3", "6,5"] }
  - { actor: "bestiary:echo-of-the-drop", hidden: true, at: ["5,7"] }
  - { actor: "cast:spout", at: ["17,6"] }
  - { actor: "bestiary:crockling", hidden: true, at: ["4,15", "5,17", "7,15", "8,17", "6,19", "3,18", "7,18", "9,15"] }
  - { actor: "bestiary:crockling", hidden: true, at: ["15,3", "17,3", "18,4", "18,7"] }
  - { actor: "bestiary:kiln-boar", at: ["16,16"] }
notes:
  - { at: "7,5", page: down-the-well }
  - { at: "14,4", page: the-throwing-room }
  - { at: "5.5,14", page: the-heap }
  - { at: "16.5,14.5", page: the-heap }
  - { at: "25.5,10", page: the-kiln }
