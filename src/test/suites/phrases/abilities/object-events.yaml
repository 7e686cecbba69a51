suite: What objects do in a trigger condition
cards:
  - {name: Dancer, mana_cost: "{U}", type_line: Creature — Merfolk, power: 1, toughness: 1, oracle_text: "Whenever this creature becomes tapped, you gain 1 life.\nWhenever this creature becomes the target of a spell an opponent controls, draw a card."}
  - {name: Thief, mana_cost: "{U}", type_line: Creature — Rogue, power: 2, toughness: 2, oracle_text: "Whenever this creature deals combat damage to a player, that player mills that many cards."}
  - {name: Mourner, mana_cost: "{B}", type_line: Creature — Cleric, power: 1, toughness: 1, oracle_text: "Whenever one or more creature cards leave your graveyard, you gain 1 life."}
scenarios:
  - name: becoming tapped, and becoming a target
    cites: [603.2e]
    given: {alice: {battlefield: [Dancer]}, bob: {battlefield: [Mountain], hand: [Shock]}}
    steps:
      - attack: [Dancer]
      - {cast: Shock, by: bob, targets: [Dancer]}
      - resolve: all
      - expect: {alice: {life: 21, hand: 1}}

  - name: combat damage, with its player and its amount
    cites: [510.3a]
    given: {alice: {battlefield: [Thief, Grizzly Bears]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - attack: [Thief, Grizzly Bears]
      - goto: main2
      - expect: {bob: {graveyard: 2}}

  - name: several cards leave a graveyard at once
    cites: [603.2c, 603.10a]
    given:
      alice: {battlefield: [Mourner], graveyard: [Grizzly Bears, Hill Giant, Shock]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - {move: [Shock], to: exile}
      - {move: [Grizzly Bears, Hill Giant], to: exile}
      - resolve: all
      - expect: {alice: {life: 21}}
