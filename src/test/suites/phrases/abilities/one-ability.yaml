suite: An ability with several trigger events is one ability
cards:
  - {name: Tally Keeper, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever a creature enters and whenever you cast a spell, you gain 5 life if this is the second time this ability has resolved this turn."}
  - {name: Rare Keeper, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever a creature enters and whenever you cast a spell, you gain 1 life. This ability triggers only once each turn."}
  - {name: Varied Keeper, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever a creature enters and whenever you cast a spell, choose one that hasn't been chosen this turn —\n• You gain 1 life.\n• You gain 10 life."}
  - {name: Keeper Class, mana_cost: "{0}", type_line: Enchantment — Class, oracle_text: "You have no maximum hand size.\n{0}: Level 2\nWhenever a creature enters and whenever you cast a spell, you gain 5 life if this is the second time this ability has resolved this turn."}
  - {name: Keeper Banner, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Lands you control have \"Whenever a creature enters and whenever you cast a spell, you gain 5 life if this is the second time this ability has resolved this turn.\""}
  - {name: Thrifty Banner, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Lands you control have \"Whenever you cast a spell, you may gain 1 life. Do this only once each turn.\""}
scenarios:
  - name: its resolutions are counted together
    cites: [603.2]
    given: {alice: {hand: [Ornithopter], battlefield: [Tally Keeper]}}
    steps:
      - cast: Ornithopter
      - resolve: all
      - expect: {alice: {life: 25}}

  - name: it is limited once
    cites: [603.2]
    given: {alice: {hand: [2 Ornithopter], battlefield: [Rare Keeper]}}
    steps:
      - cast: Ornithopter
      - resolve: all
      - cast: Ornithopter
      - resolve: all
      - expect: {alice: {life: 21}}

  - name: its modes are used up together
    cites: [700.2]
    given: {alice: {hand: [2 Ornithopter], battlefield: [Varied Keeper]}}
    steps:
      - cast: Ornithopter
      - resolve: all
      - cast: Ornithopter
      - resolve: all
      - expect: {alice: {life: 31}}

  - name: at a level of a Class
    cites: [716.2a]
    given: {alice: {hand: [Ornithopter], battlefield: [Keeper Class]}}
    steps:
      - activate: Keeper Class
      - resolve: all
      - cast: Ornithopter
      - resolve: all
      - expect: {alice: {life: 25}}

  - name: each granted instance has its own count
    cites: [113.2c]
    given: {alice: {hand: [2 Ornithopter], battlefield: [2 Keeper Banner, Forest]}}
    steps:
      - cast: Ornithopter
      - resolve: all
      - cast: Ornithopter
      - resolve: all
      - expect: {alice: {life: 30}}

  - name: each granted instance is done once
    cites: [113.2c]
    given: {alice: {hand: [2 Ornithopter], battlefield: [2 Thrifty Banner, Forest]}}
    steps:
      - cast: Ornithopter
      - resolve: all
      - cast: Ornithopter
      - resolve: all
      - expect: {alice: {life: 22}}
