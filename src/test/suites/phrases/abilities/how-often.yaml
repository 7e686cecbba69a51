suite: How often a trigger condition is met
cards:
  - {name: War Drum, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever one or more creatures you control attack a player, that player loses 1 life."}
  - {name: Compost Heap, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever one or more land cards are put into your graveyard from anywhere for the first time each turn, you gain 2 life."}
  - {name: Watchful Clerk, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever an opponent searches their library, you gain 2 life."}
  - {name: Rummage, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Search your library for a card, put that card into your hand, then shuffle."}
  - {name: Ransack, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Search target opponent's library for a card and exile it. Then that player shuffles."}
  - {name: Wind Chime, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever you airbend, you gain 2 life."}
  - {name: Breeze, mana_cost: "{0}", type_line: Instant, oracle_text: "Airbend up to one target creature."}
scenarios:
  - name: once for each player who is attacked
    cites: [508.3e]
    players: [alice, bob, carol, dave]
    given: {alice: {battlefield: [War Drum, 2 Ornithopter, {card: Ornithopter, as: third}]}}
    steps:
      - attack: [{with: third, at: carol}, {with: Ornithopter, at: bob}, {with: Ornithopter, at: bob}]
      - resolve: all
      - expect: {triggered: {War Drum: 2}, bob: {life: 19}, carol: {life: 19}, dave: {life: 20}}

  - name: one or more cards have one first time among them
    cites: [603.2c]
    given: {alice: {battlefield: [Compost Heap, Forest, Island, Swamp, Plains]}}
    steps:
      - {move: [Forest, Island], to: graveyard}
      - resolve: all
      - {move: [Swamp], to: graveyard}
      - resolve: all
      - expect: {alice: {life: 22}}
      - goto: {turn: 2, step: main1}
      - {move: [Plains], to: graveyard}
      - resolve: all
      - expect: {alice: {life: 24}}

  - name: their library is not another player's
    cites: [701.23a]
    given: {alice: {hand: [Ransack, Rummage]}, bob: {battlefield: [Watchful Clerk]}}
    steps:
      - {cast: Ransack, targets: [bob]}
      - resolve: all
      - expect: {bob: {life: 20, exile: 1}}
      - cast: Rummage
      - resolve: all
      - expect: {bob: {life: 22}}

  - name: airbending nothing is not airbending, and airbending a token is
    cites: [701.65b]
    given: {alice: {battlefield: [Wind Chime], hand: [2 Breeze]}, bob: {battlefield: [Gray Ogre, {token: 1/1 white Soldier creature}]}}
    steps:
      - {cast: Breeze, targets: []}
      - resolve: all
      - expect: {alice: {life: 20}}
      - {cast: Breeze, targets: [Soldier]}
      - resolve: all
      - expect: {alice: {life: 22}}
