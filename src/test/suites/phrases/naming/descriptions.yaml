suite: Nouns and lists of them
cards:
  - {name: Salvage, mana_cost: "{0}", type_line: Sorcery, oracle_text: Return target instant or sorcery card from your graveyard to your hand.}
  - {name: Scour, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Destroy all artifacts, enchantments, and Elves."}
  - {name: Crush, mana_cost: "{0}", type_line: Sorcery, oracle_text: Destroy target artifact creature.}
scenarios:
  - name: either of two types
    cites: [109.2a]
    given: {alice: {graveyard: [Grizzly Bears, Shock], hand: [Salvage]}, bob: {graveyard: [Lava Spike]}}
    steps:
      - cannot: {cast: Salvage, targets: [Grizzly Bears]}
      - cannot: {cast: Salvage, targets: [Lava Spike]}
      - {cast: Salvage, targets: [Shock]}
      - resolve: all
      - expect: {alice: {hand: [Shock]}}

  - name: a list of types and subtypes means permanents
    cites: [109.2]
    given:
      alice: {battlefield: [Bonesplitter, Exploration, Llanowar Elves, Forest], hand: [Scour, Ornithopter]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cast: Scour
      - resolve: all
      - expect: {battlefield: [Forest, Gray Ogre], alice: {hand: [Ornithopter]}}

  - name: both of two types
    cites: [205.2b]
    given: {alice: {battlefield: [Bonesplitter, Ornithopter], hand: [Crush]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cannot: {cast: Crush, targets: [Bonesplitter]}
      - cannot: {cast: Crush, targets: [Gray Ogre]}
      - can: {cast: Crush, targets: [Ornithopter]}
