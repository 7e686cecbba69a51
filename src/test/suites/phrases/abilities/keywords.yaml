suite: Lines of keywords
cards:
  - {name: Sky Ronin, mana_cost: "{1}{W}", type_line: Creature — Samurai, power: 1, toughness: 1, oracle_text: "Vigilance, protection from green; bushido 2"}
  - {name: Cog, mana_cost: "{1}", type_line: Artifact Creature — Construct, power: 0, toughness: 0, oracle_text: Modular 2}
  - {name: Marsh Troll, mana_cost: "{5}{B}", type_line: Creature — Troll, power: 5, toughness: 5, oracle_text: "Swampcycling {1}"}
scenarios:
  - name: several keywords share a line
    cites: [702.45a, 702.20b]
    given: {alice: {battlefield: [Sky Ronin]}, bob: {battlefield: [Gray Ogre, Grizzly Bears]}}
    steps:
      - attack: [Sky Ronin]
      - cannot: {block: [{with: Grizzly Bears, at: Sky Ronin}]}
      - block: [{with: Gray Ogre, at: Sky Ronin}]
      - resolve: all
      - expect: {objects: [{card: Sky Ronin, pt: 3/3, tapped: false}]}

  - name: a keyword with a number
    cites: [702.43a]
    given: {alice: {battlefield: [Cog, Ornithopter]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {move: [Cog], to: graveyard}
      - resolve: all
      - expect: {objects: [{card: Ornithopter, pt: 2/4}]}

  - name: a keyword with a type and a cost
    cites: [702.29e]
    given:
      alice: {battlefield: [Wastes], hand: [Marsh Troll], library: [Forest, Swamp]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - activate: Marsh Troll
      - resolve: all
      - expect: {alice: {hand: [Swamp], graveyard: [Marsh Troll]}}
