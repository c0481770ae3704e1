folder: "Kaboom: trades and learning"
defaults: { type: skill, system: { everyday: false }, flags: { rulesets: [kaboom] } }
entries:
  - slug: healing
    name: Healing
    icon: healing
    description: |
      Setting, stitching, dosing and sitting up all night. Treating a wound is a level 2 task, and can be tried once
      between rests.
  - slug: smithing
    name: Smithing
    icon: anvil-impact
    description: |
      Shoes, hinges, blades, and the great iron rivets with which hopeful villages pin themselves to their neighbours.
  - slug: carpentry
    name: Carpentry
    icon: hand-saw
    description: |
      Hulls, roofs and bridges. You can tell by stamping on a plank whether it will bear the mule.
  - slug: cookery
    name: Cookery
    icon: cooking-pot
    system: { everyday: true }
    description: |
      Making a meal of what there is. Gods have to eat like anybody else, and several treaties have turned on a pie.
  - slug: letters
    name: Letters
    icon: book-pile
    description: |
      Reading, writing, law and history. Half the deeds in any chest concern fields that are now in two places.
  - slug: godlore
    name: Godlore
    icon: greek-temple
    description: |
      Which god is walking where, what they like to be called, and how far back to stand.
