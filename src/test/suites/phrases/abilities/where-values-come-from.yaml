suite: What an ability takes from its event, its source or each member
cards:
  - {name: Clash Judge, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever you clash, you gain 1 life. If you won, you gain 5 life."}
  - {name: Quarrel, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Clash with an opponent."}
  - {name: Dice Box, mana_cost: "{0}", type_line: Artifact, oracle_text: "Whenever you roll one or more dice, you gain life equal to the result.\n{0}: Roll a d20."}
  - {name: Type Ward, mana_cost: "{0}", type_line: Enchantment, oracle_text: "As this enchantment enters, choose a creature type.\nCreatures you control have protection from creatures of the chosen type."}
  - {name: Ogre Pride, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Each Ogre you control attacks each combat if able and gets +X/+0, where X is the number of other Ogres you control."}
  - {name: Beast Stone, mana_cost: "{0}", type_line: Artifact, oracle_text: "{T}: Add {C}. Spend this mana only to activate abilities of creatures."}
  - {name: Source Stone, mana_cost: "{0}", type_line: Artifact, oracle_text: "{T}: Add {C}. Spend this mana only to activate abilities of creature sources."}
  - {name: Roaming Elk, mana_cost: "{0}", type_line: Creature — Elk, power: "2", toughness: "2", oracle_text: "{1}: You gain 1 life.\nCycling {1}"}
scenarios:
  - name: a clash that is won
    cites: [701.30d]
    given: {alice: {hand: [Quarrel], battlefield: [Clash Judge], library: [Craw Wurm]}, bob: {library: [Gray Ogre]}}
    steps:
      - cast: Quarrel
      - resolve: all
      - expect: {alice: {life: 26}}

  - name: a clash that is lost
    cites: [701.30d]
    given: {alice: {hand: [Quarrel], battlefield: [Clash Judge], library: [Shock]}, bob: {library: [Gray Ogre]}}
    steps:
      - cast: Quarrel
      - resolve: all
      - expect: {alice: {life: 21}}

  - name: the result of the roll that triggered it
    cites: [706.2]
    given: {alice: {battlefield: [Dice Box]}}
    steps:
      - activate: Dice Box
      - {resolve: all, answers: [{die: 13}]}
      - expect: {alice: {life: 33}}

  - name: granted protection goes by the choice of its source
    cites: [607.2d]
    given: {answers: [{choose: Giant}], alice: {battlefield: [Type Ward, Gray Ogre]}, bob: {battlefield: [Hill Giant, Craw Wurm]}}
    steps:
      - attack: [Gray Ogre]
      - cannot: {block: [{with: Hill Giant, at: Gray Ogre}]}
      - can: {block: [{with: Craw Wurm, at: Gray Ogre}]}

  - name: other is other than each member
    cites: [611.3a]
    given: {alice: {battlefield: [Ogre Pride, 3 Gray Ogre, Hill Giant]}}
    steps:
      - expect: {objects: [{card: Gray Ogre, pt: 4/2, count: 3}, {card: Hill Giant, pt: 3/3}]}

  - name: abilities of creatures are those of permanents
    cites: [109.2, 106.6]
    given: {alice: {battlefield: [Beast Stone, {card: Roaming Elk, as: grazing}], hand: [{card: Roaming Elk, as: held}]}}
    steps:
      - cannot: {activate: held, ability: cycling}
      - can: {activate: grazing, ability: gain}

  - name: a source may be in any zone
    cites: [109.2c, 106.6]
    given: {alice: {battlefield: [Source Stone], hand: [Roaming Elk]}}
    steps:
      - can: {activate: Roaming Elk, ability: cycling}
