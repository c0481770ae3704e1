entries:
  - slug: running
    name: Running {{Best Two // Kaboom}}
    document: packs/guides/text/running.md
    flags: { guide: "{{bestTwo // kaboom}}" }
    bestTwo: {}
    kaboom: {}
