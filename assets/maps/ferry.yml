name: The Reasonable Doubt
size: 30 20
backdrop: dusk
entrances: ["12,11"]
areas:
  - { name: The rock, ground: rock, edge: cliff, points: "13.5,-1 31,-1 31,6.5 27.5,6.2 25,4.8 21,5.2 17,5 14.6,3.2" }
  - { ground: grass, edge: soft, points: "23,-1 31,-1 31,3.6 27,3 24,1.6" }
  - { name: The net, ground: net, points: "16.6,4.2 19,4.7 22.4,4.4 21.6,6.4 21.4,8.8 16.8,8.2 17.2,6.2" }
  - name: The deck
    ground: planks
    edge: rail
    points: >-
      3,9.6 3.6,8.6 6,8.2 10,8 17,8 20,8.4 22.5,9.3 24.5,10.6 26,12
      24.5,13.4 22.5,14.7 20,15.6 17,16 10,16 6,15.8 3.6,15.4 3,14.4
  - { name: The captain's cabin, ground: boards, edge: timber, box: 4 9 4 3 }
  - { name: The saloon, ground: boards, edge: timber, box: 4 12 4 3 }
openings:
  door: ["8,10.5", "8,13.5"]
  window: ["4,10.5", "4,13.5", "6.5,15", "6.5,9"]
  gap: ["19,8.27 2.4"]
props:
  wing: ["11.4,8", "15.6,8 -8 0.8"]
  other-wing: ["11.4,16.2 0 0.9", "17.4,16.2 0 0.9"]
  rudder: ["2.95,12"]
  spar: ["26.6,12"]
  mast: ["11.5,12", "19.5,12"]
  helm: ["9,12"]
  hatch: ["15.5,14.4"]
  long-crate: ["15.5,12"]
  capstan: ["23,12"]
  barrel: ["9.5,8.7", "10.2,8.65", "9.6,15.3", "21.4,14.3"]
  crate: ["12.6,15.3 8", "13.4,15.35 -5", "14.5,8.7 4", "23.5,3.6 20"]
  sacks: ["15.4,8.7", "18.6,15"]
  coil: ["21.6,10", "10.5,15.2 90", "19.6,3.6", "24.3,12 200"]
  bed: ["5.1,9.6 -90"]
  desk: ["5.6,11.4 0 0.8"]
  chest: ["7.3,9.5"]
  table: ["5.7,13.5 0 0.95"]
  boulder: ["15.6,1.6 0 1.5", "17.4,0.6 70", "22.4,2.4 30 1.3", "25.6,3.6 10 1.2", "28.6,5 120", "20.2,0.7 200 1.2"]
  bush: ["26.4,0.9", "28.6,2 40 1.3", "24.8,0.4 80"]
  lamp: ["16.2,3.7", "23,4.3", "27.2,5.4", "8.5,12", "25.2,12"]
lights:
  - { at: "16.2,3.7", reach: 6, colour: "#8dffb0" }
  - { at: "23,4.3", reach: 6, colour: "#ff6a55" }
  - { at: "27.2,5.4", reach: 6, colour: "#ff6a55" }
  - { at: "8.5,12", reach: 8 }
  - { at: "25.2,12", reach: 7 }
tokens:
  - { actor: heroes, at: ["13,10", "15,10", "13,13", "17,13", "17,10"] }
  - { actor: "cast:hobday", at: ["9,11"] }
  - { actor: "cast:wick", at: ["15,11"] }
  - { actor: "bestiary:wrecker", hidden: true, at: ["17,3", "18,4", "20,4", "21,3", "21,1", "23,1"] }
  - { actor: "bestiary:lamp-boy", hidden: true, at: ["24,3"] }
notes:
  - { at: "12.5,9.2", page: three-lamps }
  - { at: "19,6.4", page: boarders }
