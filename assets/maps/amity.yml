name: Amity
size: 38 24
backdrop: day
entrances: ["2,12", "35,12"]
areas:
  - {
      name: Hither Amity,
      ground: grass,
      edge: cliff,
      points: "-1,-1 16,-1 15.2,3 16.6,6 15.4,9 16.8,12.5 15.6,15.5 16.4,19 14.6,22 8,22.6 -1,21.8",
    }
  - {
      name: Yon Amity,
      ground: grass,
      edge: cliff,
      points: "22,-1 39,-1 39,22 30,22.6 20.6,22 22.4,19 21.6,15.5 22.8,12.5 21.4,9 22.6,6 21.2,3",
    }
  - { ground: earth, edge: soft, points: "-2,11 8,11 8,13.6 -2,13.8" }
  - { ground: earth, edge: soft, points: "30,11 40,11.2 40,13.6 30,13.6" }
  - {
      ground: cobbles,
      edge: soft,
      points: "5,8 10,7.6 11,6.2 15.9,6.4 15,9 16.3,12.5 15.1,15.5 15.4,17.6 10,17.4 5,16",
    }
  - {
      ground: cobbles,
      edge: soft,
      points: "22.9,6.4 27,6.2 28,7.6 33,8 33,16 28,17.4 22.6,17.6 22.1,15.5 23.3,12.5 21.9,9",
    }
  - { name: The church, ground: tiles, edge: stone, points: "2,3 3,2 10,2 10,8 3,8 2,7" }
  - { name: The Hand, ground: boards, edge: timber, points: "11,1 15.6,1 15.2,3 16.5,6 11,6" }
  - { name: The mayor's parlour, ground: boards, edge: stone, box: 2 15 6 5 }
  - { name: The forge, ground: flags, edge: timber, box: 10 17 4 4 }
  - { name: The Shake, ground: boards, edge: timber, points: "21.7,1 27,1 27,6 22.7,6 21.3,3" }
  - { name: The bell tower, ground: flags, edge: stone, circle: 30.5 5.5 2.5 }
  - { name: The provost's house, ground: boards, edge: stone, box: 30 15 6 5 }
  - { name: The armoury, ground: flags, edge: stone, box: 24 17 4 4 }
openings:
  door: ["8,8 2", "12.5,6", "6.5,15", "25.5,6", "30.5,7.98", "31.5,15"]
  locked: ["25.5,17"]
  window: ["4.5,8", "4.5,2", "7.5,2", "8,17.5", "3.5,15", "30,17.5", "34.5,15", "11,3.5", "27,3.5", "28.03,5.5"]
  gap: ["12,17 2", "15.6,3.5 4.9", "21.9,3.5 4.9"]
props:
  rug: ["5,17.6", "33,17.6"]
  altar: ["2.9,5 90"]
  bench: ["5,3.6 90", "6.2,3.6 90", "7.4,3.6 90", "5,6.4 90", "6.2,6.4 90", "7.4,6.4 90", "28.6,9.4"]
  counter: ["13.8,1.8 0 0.95", "23.6,1.8 0 0.95"]
  round-table: ["13.4,4.2 0 0.9", "24.8,4.2 60 0.9"]
  well: ["12.5,12.5"]
  bucket: ["26.5,12.5"]
  bell: ["30.5,5.2 30"]
  stall: ["7,10 -6", "9,15.2 8"]
  blue-stall: ["31,10.2 5", "28.8,15 -8"]
  desk: ["4.4,18.4 180", "33.6,18.4 180"]
  books: ["2.4,17.5 90", "35.6,17.5 90"]
  chest: ["7.2,19.4", "30.8,19.4"]
  hearth: ["12,20.45 180"]
  anvil: ["11,18.6 20"]
  pikes: ["26,20.3", "27.4,18.6 90", "14.2,8 80", "23.6,15.6 96"]
  barrel: ["13.4,19.4", "11.6,5.4", "26.4,5.4", "24.6,19", "5.6,10.6"]
  crate: ["32.4,9.4 12", "10.4,15.6 -10"]
  sacks: ["15,14.4", "14.6,10.4 60", "23,10.4", "23.6,14 100"]
  loaves: ["11,9.6", "13.6,14.6 70", "8.4,13.4 200", "13.8,10.8 130", "10.2,14 20 0.8"]
  chalk: ["15.7,6.6", "15.6,12.5 20", "15.4,18.6 50", "23.2,6.9", "23.8,12.5 70", "23.2,18.6 10"]
  tree: ["1.4,9.6 0 0.8", "35.6,8.6 60", "35.4,2.4 20 1.1", "0.6,0.8"]
  bush: ["9,20.8", "0.8,15.2", "29,20.8 30 1.2", "37,15", "28,1.4", "1,20.6 20 1.2", "33.6,0.8"]
  cabbages: ["5,21.1 0 0.8", "33,21.1 0 0.8"]
  lamp: ["10.4,8.5", "27.6,8", "2.9,3.8 0 0.7", "7.4,15.7 0 0.7", "35.3,15.7 0 0.7"]
lights:
  - { at: "12,20.2", reach: 5 }
  - { at: "2.9,3.8", reach: 6 }
  - { at: "7.4,15.7", reach: 4 }
  - { at: "35.3,15.7", reach: 4 }
tokens:
  - { actor: heroes, at: ["4,12", "5,11", "5,13", "6,12", "7,13"] }
  - { actor: "gods:rivet", at: ["12,18"] }
  - { actor: "cast:garnet", at: ["4,16"] }
  - { actor: "cast:tull", at: ["33,16"] }
  - { actor: "cast:wick", at: ["3,12"] }
  - { actor: "cast:linnet", at: ["29,6"] }
  - { actor: "cast:strake", at: ["24,11"] }
  - { actor: "bestiary:militia-archer", at: ["23,8", "24,14", "25,9"] }
  - { actor: "bestiary:militia-archer", hidden: true, at: ["26,10", "26,14"] }
  - { actor: "bestiary:bell-widow", hidden: true, at: ["8,4"] }
notes:
  - { at: "11.5,17.6", page: aunt-rivet }
  - { at: "19,11", page: getting-across }
  - { at: "8.5,12", page: hither-amity }
  - { at: "29,12", page: yon-amity }
  - { at: "19,3.5", page: the-quarrel }
  - { at: "12.5,11.2", page: down-the-well }
