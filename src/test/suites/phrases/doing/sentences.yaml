suite: May, if, unless and instead
cards:
  - {name: Trade Up, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You may discard a card. If you do, draw two cards. If you don't, you lose 1 life."}
  - {name: Tax, mana_cost: "{0}", type_line: Instant, oracle_text: "Counter target spell unless its controller pays {1}."}
  - {name: Big Meal, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 2 life. If you control a Giant, you gain 5 life instead."}
scenarios:
  - name: what cannot be done is not done
    cites: [608.2d, 118.12]
    given: {alice: {hand: [Trade Up], graveyard: [Forest]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Trade Up
      - resolve: all
      - expect: {alice: {life: 19, hand: 0}}
      - {move: [Trade Up, Forest], to: hand}
      - cast: Trade Up
      - resolve: all
      - expect: {alice: {life: 19, hand: [2 Wastes]}}

  - name: unless a player pays
    cites: [118.12a]
    given: {alice: {battlefield: [Forest], hand: [2 Ornithopter]}, bob: {hand: [2 Tax]}}
    steps:
      - cast: Ornithopter
      - {cast: Tax, by: bob, targets: [Ornithopter]}
      - resolve: all
      - cast: Ornithopter
      - {cast: Tax, by: bob, targets: [Ornithopter]}
      - resolve: all
      - expect: {alice: {battlefield: [Forest, Ornithopter], graveyard: [Ornithopter]}}

  - name: one sentence takes the place of another
    cites: [614.15]
    given: {alice: {battlefield: [Hill Giant], hand: [2 Big Meal]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Big Meal
      - resolve: all
      - cast: Big Meal
      - {give: Hill Giant, to: bob}
      - resolve: all
      - expect: {alice: {life: 27}}
