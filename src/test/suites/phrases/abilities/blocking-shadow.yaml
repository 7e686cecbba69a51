suite: The two ways to block a creature with shadow
cards:
  - {name: Shade, mana_cost: "{0}", type_line: Creature — Spirit, power: 1, toughness: 1, oracle_text: Shadow}
  - {name: Bright Wall, mana_cost: "{0}", type_line: Creature — Wall, power: 0, toughness: 4, oracle_text: This creature can block creatures with shadow as though they didn't have shadow.}
  - {name: Dim Wall, mana_cost: "{0}", type_line: Creature — Wall, power: 0, toughness: 4, oracle_text: This creature can block creatures with shadow as though it had shadow.}
scenarios:
  - name: both block a creature with shadow
    cites: [702.28b]
    given: {alice: {battlefield: [Shade, Gray Ogre]}, bob: {battlefield: [Bright Wall, Dim Wall]}}
    steps:
      - attack: [Shade, Gray Ogre]
      - can: {block: [{with: Bright Wall, at: Gray Ogre}]}
      - can: {block: [{with: Bright Wall, at: Shade}, {with: Dim Wall, at: Shade}]}

  - name: one that takes attackers to have no shadow blocks nothing once it has shadow itself
    cites: [702.28b]
    given:
      alice: {battlefield: [Shade, Gray Ogre]}
      bob: {battlefield: [{card: Bright Wall, counters: {shadow: 1}}, {card: Dim Wall, counters: {shadow: 1}}]}
    steps:
      - attack: [Shade, Gray Ogre]
      - cannot: {block: [{with: Bright Wall, at: Gray Ogre}]}
      - cannot: {block: [{with: Bright Wall, at: Shade}]}
      - can: {block: [{with: Dim Wall, at: Shade}]}
