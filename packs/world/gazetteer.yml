entries:
  - slug: gazetteer
    name: The Broken World ({{Best Two // Kaboom}})
    document: packs/world/text/gazetteer.md
    bestTwo: {}
    kaboom: {}
