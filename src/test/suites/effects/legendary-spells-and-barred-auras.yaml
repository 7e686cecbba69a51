suite: Legendary sorceries, and Auras that cannot enchant what they would enter on
cards:
  - {name: Great Deed, mana_cost: "{0}", type_line: Legendary Sorcery, oracle_text: "You gain 3 life."}
  - {name: Old Relic, mana_cost: "{0}", type_line: Legendary Artifact, oracle_text: "{T}: You gain 1 life."}
  - {name: Young Sage, mana_cost: "{0}", type_line: Legendary Planeswalker — Sage, loyalty: 2, oracle_text: "+1: You gain 1 life."}
  - {name: Cast a Role, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Create a Monster Role token attached to target creature."}
  - {name: Stargazer, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever another enchantment you control enters, you gain 2 life."}
  - {name: Plain Dealer, mana_cost: "{0}", type_line: Creature — Human, power: 2, toughness: 2, oracle_text: "Protection from enchantments"}
  - {name: Bare Monk, mana_cost: "{0}", type_line: Creature — Human, power: 2, toughness: 2, oracle_text: "This creature can't be enchanted."}
scenarios:
  - name: a legendary sorcery needs a legendary creature or planeswalker of your own
    cites: [205.4e]
    given:
      alice: {battlefield: [Old Relic, Gray Ogre], hand: [Great Deed, Young Sage]}
      bob: {battlefield: ["Isamaru, Hound of Konda"]}
    steps:
      - cannot: {cast: Great Deed, because: 205.4e}
      - {give: "Isamaru, Hound of Konda", to: alice}
      - can: {cast: Great Deed}
      - {move: ["Isamaru, Hound of Konda"], to: exile}
      - cannot: {cast: Great Deed, because: 205.4e}
      - cast: Young Sage
      - resolve: all
      - can: {cast: Great Deed}

  - name: an Aura token that could not enchant its creature is not created
    cites: [303.4i, 702.16c]
    given: {alice: {battlefield: [Stargazer, Plain Dealer, Bare Monk, Gray Ogre], hand: [3 Cast a Role]}}
    steps:
      - {cast: Cast a Role, targets: [Plain Dealer]}
      - resolve: all
      - {cast: Cast a Role, targets: [Bare Monk]}
      - resolve: all
      - expect: {alice: {life: 20}}
      - {cast: Cast a Role, targets: [Gray Ogre]}
      - resolve: all
      - expect: {alice: {life: 22}, objects: [{card: Gray Ogre, pt: 3/3}]}
