name: The Seam
size: 30 20
backdrop: night
entrances: ["3,9"]
areas:
  - {
      name: Hither Amity,
      ground: grass,
      edge: cliff,
      points: "-1,-1 13,-1 12.2,3 13.4,6 12.6,9 13.6,12 12.4,15 13,17.6 7,18.4 -1,17.6",
    }
  - {
      name: Yon Amity,
      ground: grass,
      edge: cliff,
      points: "17,-1 31,-1 31,17.8 23,18.4 17,17.6 16.4,15 17.6,12 16.6,9 17.4,6 16.2,3",
    }
  - { ground: cobbles, edge: soft, points: "-2,7.6 5,7 7,4 12.4,4 12.8,6 12.2,9 13,12 11.8,14.6 7,14.6 5,11.6 -2,11" }
  - {
      ground: cobbles,
      edge: soft,
      points: "32,7.6 25,7 23,4 17.4,4 17.9,6 17.2,9 18.1,12 17.6,14.6 23,14.6 25,11.6 32,11",
    }
  - { name: The north catwalk, ground: planks, box: 11 2 8 1 }
  - { name: The south catwalk, ground: planks, box: 11 15 8 1 }
  - {
      name: The staging,
      ground: planks,
      edge: rail,
      points: "11,7 13,7 14,6 16,6 17,7 19,7 19,12 17,12 16,13 14,13 13,12 11,12",
    }
  - { name: The forge, ground: flags, edge: timber, box: 2 12 5 4 }
  - { name: The armoury, ground: flags, edge: stone, box: 23 1 5 4 }
openings:
  gap: ["11,9.5 3", "19,9.5 3", "7,14 2"]
  door: ["4.5,12", "24.5,5"]
  window: ["23,2.5", "4.5,16"]
props:
  strap: ["15,9.5 0 1.3"]
  rivet: ["14.8,7.4 8 0.9"]
  anvil: ["15,11.7", "5.2,14.2 70"]
  hearth: ["2.55,14 -90"]
  brazier: ["10.2,6.4", "10.2,12.6", "19.8,6.4", "19.8,12.6"]
  well: ["7.5,9.5"]
  bucket: ["22.5,9.5"]
  capstan: ["10,4.6 20", "20,14.2 50"]
  coil: ["11.8,11.3", "18.2,7.7 100", "10.4,15.6"]
  barrel: ["6.4,15.4", "9,13.8", "21,4.6", "27.3,4.3"]
  pikes: ["25.6,1.8", "27.3,2.9 90 0.8"]
  table: ["6,5.2 -20", "24.4,13.6 -20"]
  logs: ["8.6,16.6 10"]
  chalk: ["11.6,0.9", "12.2,5.4 30", "12.1,13.6 60", "17.6,0.9", "18.3,5.4 10", "18,13.6"]
  tree: ["2.4,2.6 0 1.2", "7.4,0.9 50 0.9", "28,15.2 20 1.1"]
  bush: ["0.8,6", "21,1", "22,16.8 0 1.2", "0.8,16.6", "29,6"]
  lamp: ["15,2.5 0 0.8", "15,15.5 0 0.8"]
lights:
  - { at: "10.2,6.4", reach: 7 }
  - { at: "10.2,12.6", reach: 7 }
  - { at: "19.8,6.4", reach: 7 }
  - { at: "19.8,12.6", reach: 7 }
  - { at: "14.8,7.4", reach: 6, colour: "#ff7a33" }
  - { at: "3,14", reach: 5 }
tokens:
  - { actor: heroes, at: ["12,8", "12,10", "17,8", "17,10", "13,11"] }
  - { actor: "gods:rivet", at: ["14,10"] }
  - { actor: "cast:garnet", at: ["9,8"] }
  - { actor: "cast:tull", at: ["20,8"] }
  - { actor: "cast:wick", at: ["8,11"] }
  - { actor: "cast:linnet", at: ["21,11"] }
  - { actor: "bestiary:rivet-tick", hidden: true, at: ["13,2", "16,2", "14,15", "12,15", "17,15"] }
  - { actor: "cast:spout", side: friend, hidden: true, at: ["10,9"] }
  - { actor: "cast:strake", side: friend, hidden: true, at: ["19,3"] }
  - { actor: "cast:old-thirtieth", hidden: true, at: ["14,7"] }
notes:
  - { at: "15,12.5", page: the-riveting }
  - { at: "15,4.4", page: the-eel }
  - { at: "4,9.4", page: morning }
