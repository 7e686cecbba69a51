suite: Your hand and your graveyard are not another player's
cards:
  - {name: Grave Echo, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever you cast a spell from your graveyard, you gain 2 life."}
  - {name: Grave Toll, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever a player casts a spell from their graveyard, you gain 3 life."}
  - {name: Any Echo, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever you cast a spell from a graveyard, you gain 10 life."}
  - {name: Borrowed Words, mana_cost: "{0}", type_line: Sorcery, oracle_text: You may cast target sorcery card from a graveyard without paying its mana cost.}
  - {name: Idle Words, mana_cost: "{0}", type_line: Sorcery, oracle_text: Each player mills a card.}
  - {name: Welcome Back, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever a creature enters from your graveyard, you gain 2 life."}
  - {name: Far Reach, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever you cast a spell from anywhere other than your hand, you gain 2 life."}
  - {name: Pickpocket, mana_cost: "{0}", type_line: Sorcery, oracle_text: Target opponent reveals their hand. You may cast a creature spell from among those cards without paying its mana cost.}
  - {name: Homebody, mana_cost: "{0}", type_line: Creature — Elf, power: 1, toughness: 1, oracle_text: "When this creature enters, if you cast it from your hand, you gain 10 life."}
  - {name: Grave Robbery, mana_cost: "{0}", type_line: Sorcery, oracle_text: Put target creature card from a graveyard onto the battlefield under your control.}
scenarios:
  - name: a spell from your own graveyard
    cites: ["400.3"]
    given: {alice: {battlefield: [Grave Echo, Grave Toll, Any Echo], hand: [Borrowed Words], graveyard: [Idle Words]}}
    steps:
      - {cast: Borrowed Words, targets: [Idle Words]}
      - {resolve: all, answers: [{choose: Idle Words}]}
      - expect: {alice: {life: 35}}

  - name: a spell from an opponent's graveyard is only from a graveyard
    cites: ["400.3"]
    given: {alice: {battlefield: [Grave Echo, Grave Toll, Any Echo], hand: [Borrowed Words]}, bob: {graveyard: [Idle Words]}}
    steps:
      - {cast: Borrowed Words, targets: [Idle Words]}
      - {resolve: all, answers: [{choose: Idle Words}]}
      - expect: {alice: {life: 30}}

  - name: an opponent's hand is a place other than your hand
    cites: ["400.3"]
    given: {alice: {battlefield: [Far Reach], hand: [Pickpocket]}, bob: {hand: [Homebody]}}
    steps:
      - {cast: Pickpocket, targets: [bob]}
      - {resolve: all, answers: [{choose: Homebody}]}
      - expect: {alice: {life: 22, battlefield: [Far Reach, Homebody]}}

  - name: only a card of your own enters from your graveyard
    cites: ["400.3"]
    given:
      alice: {battlefield: [Welcome Back], hand: [2 Grave Robbery], graveyard: [Hill Giant]}
      bob: {graveyard: [Gray Ogre]}
    steps:
      - {cast: Grave Robbery, targets: [Gray Ogre]}
      - resolve: all
      - expect: {alice: {life: 20}}
      - {cast: Grave Robbery, targets: [Hill Giant]}
      - resolve: all
      - expect: {alice: {life: 22}}
