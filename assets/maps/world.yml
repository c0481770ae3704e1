name: The Broken World
size: 30 28
sherds:
  - { name: The Foot, at: "15,14.6", icon: capitol, tint: "#e2cf9a", page: the-foot }
  - { name: Amity, at: "10.6,11.6", icon: village, tint: "#b7cc8c", page: the-middle-gap }
  - { name: Slipware, at: "10.4,17", icon: sailboat, tint: "#a9cbd0", page: slipware }
  - { name: Little Chipping, at: "15.2,9.6", icon: windmill, tint: "#c5d395", page: the-middle-gap }
  - { name: The Dregs, at: "19.6,17.4", icon: ship-wreck, tint: "#92b9c4", page: the-dregs }
  - { name: Tantamount, at: "20,11.8", icon: stone-tower, tint: "#d9b9a4", page: tantamount }
  - { name: The Handle, at: "23.8,15", icon: stone-bridge, tint: "#cfc7a2", page: the-handle }
  - { name: The Rim, at: "13,5.2", icon: peaks, tint: "#e8ecec", page: the-rim }
  - { name: The Stumps, at: "8.6,21.4", icon: burning-forest, tint: "#c9a88c", page: the-stumps }
  - { name: Long Lunch, at: "14.8,20.2", icon: cooking-pot, tint: "#e3c97e", page: long-lunch }
  - { name: The Pattern, at: "6,13.6", icon: pagoda, tint: "#c3d0ea", page: the-pattern }
  - { name: Distraint, at: "19.6,6.8", icon: locked-chest, tint: "#bdb6c6", page: distraint }
routes:
  - [The Pattern, Slipware, Amity, Little Chipping, The Rim]
  - [Slipware, The Foot, Tantamount, The Handle]
  - [Slipware, Long Lunch, The Dregs, The Handle]
  - [Little Chipping, Tantamount]
