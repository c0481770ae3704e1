folder: Shields and armour
defaults: { type: gear }
entries:
  - slug: round-shield
    name: Round Shield
    icon: round-shield
    system: { kind: shield, cost: 1 }
    description: |
      Limewood and hide; also a tray, a sledge and a hat for when it rains fish. It saves 1 endurance when you lose an
      exchange by exactly 1.
  - slug: quilted-jack
    name: Quilted Jack
    icon: leather-vest
    system: { kind: armour, cost: 1 }
    description: |
      Thirty layers of linen, stitched by someone who wanted you back. A final blow must reach 10 to wound you, where
      9 would do otherwise.
  - slug: mail-shirt
    name: Mail Shirt
    icon: chain-mail
    system: { kind: armour, cost: 2 }
    description: |
      No better than a [quilted jack](gear:quilted-jack) when it comes to it, but doorkeepers call you captain. A
      final blow must reach 10 to wound you.
  - slug: full-plate
    name: Full Plate
    icon: breastplate
    system: { kind: plate, cost: 4 }
    description: |
      The price of a farm, and ferries charge for it as a second passenger. It takes 2 from a final blow against you.
