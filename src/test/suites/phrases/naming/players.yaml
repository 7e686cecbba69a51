suite: Ways to name players
cards:
  - {name: Tithe, mana_cost: "{0}", type_line: Sorcery, oracle_text: Each opponent loses 2 life. You gain life equal to the life lost this way.}
  - {name: Send Home, mana_cost: "{0}", type_line: Sorcery, oracle_text: Return target creature to its owner's hand. Its controller loses 1 life.}
  - {name: Raider, mana_cost: "{B}", type_line: Creature — Rogue, power: 1, toughness: 1, oracle_text: "Whenever this creature attacks, defending player loses 2 life."}
scenarios:
  - name: each opponent
    cites: [102.2, 119.3]
    players: [alice, bob, carol]
    given: {alice: {hand: [Tithe]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Tithe
      - resolve: all
      - expect: {alice: {life: 24}, bob: {life: 18}, carol: {life: 18}}

  - name: owner and controller
    cites: [108.3, 608.2h]
    given: {alice: {hand: [Send Home]}, bob: {battlefield: [Gray Ogre, {card: Grizzly Bears, owner: alice}]}}
    steps:
      - {cast: Send Home, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {alice: {life: 20, hand: [Grizzly Bears]}, bob: {life: 19}}

  - name: the defending player
    cites: [508.5]
    players: [alice, bob, carol]
    given: {alice: {battlefield: [Raider]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - attack: [{with: Raider, at: carol}]
      - resolve: all
      - expect: {bob: {life: 20}, carol: {life: 18}}
