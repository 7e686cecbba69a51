suite: What players do in a trigger condition
cards:
  - {name: Scholar, mana_cost: "{U}", type_line: Creature — Wizard, power: 1, toughness: 1, oracle_text: "Whenever you draw your second card each turn, you gain 2 life."}
  - {name: Think, mana_cost: "{0}", type_line: Instant, oracle_text: Draw three cards.}
  - {name: Critic, mana_cost: "{R}", type_line: Creature — Goblin, power: 1, toughness: 1, oracle_text: "Whenever an opponent casts a spell, this creature deals damage to that player equal to that spell's mana value."}
  - {name: Scrapper, mana_cost: "{B}", type_line: Creature — Rat, power: 1, toughness: 1, oracle_text: "Whenever you sacrifice an artifact, you gain 1 life."}
scenarios:
  - name: the second card of a turn
    cites: [121.2]
    given: {alice: {battlefield: [Scholar], hand: [2 Think]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Think
      - cast: Think
      - resolve: all
      - expect: {alice: {life: 22}}

  - name: an opponent's spell, with its X
    cites: [601.2i, 202.3e]
    given: {alice: {battlefield: [4 Wastes], hand: [Walking Ballista]}, bob: {battlefield: [Critic]}}
    steps:
      - {cast: Walking Ballista, x: 2}
      - resolve: all
      - expect: {alice: {life: 16}}

  - name: a sacrifice, and no other death
    cites: [701.21a]
    given: {alice: {battlefield: [Scrapper, Lotus Petal, Ornithopter]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {move: [Ornithopter], to: graveyard}
      - {tap: Lotus Petal, mana: G}
      - resolve: all
      - expect: {alice: {life: 21}}
