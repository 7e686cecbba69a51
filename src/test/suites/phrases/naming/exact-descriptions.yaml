suite: A description covers what it says and no more
cards:
  - {name: Flock Call, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Return target Bird or Cleric permanent card from your graveyard to your hand."}
  - {name: Bird Song, mana_cost: "{0}", type_line: Kindred Instant — Bird, oracle_text: "You gain 1 life."}
  - {name: Sparrow, mana_cost: "{0}", type_line: Creature — Bird, power: 1, toughness: 1, oracle_text: "Flying"}
  - {name: Tale Keeper, mana_cost: "{0}", type_line: Artifact, oracle_text: "Whenever you cast an Adventure instant or sorcery spell, you gain 5 life."}
  - {name: Plain Chore, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Draw a card."}
  - {name: Far Errand, mana_cost: "{0}", type_line: Sorcery — Adventure, oracle_text: "Draw a card."}
  - {name: Overkill Shot, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Overkill Shot deals 4 damage to any target. If excess damage was dealt to a creature this way, draw a card."}
  - {name: Young Sage, mana_cost: "{0}", type_line: Legendary Planeswalker — Sage, loyalty: 2, oracle_text: "+1: You gain 1 life."}
  - {name: Turn Aside, mana_cost: "{0}", type_line: Instant, oracle_text: "Counter target spell with a single target."}
  - {name: Double Boost, mana_cost: "{0}", type_line: Instant, oracle_text: "Target creature gets +1/+1 until end of turn. Target creature gets +2/+2 until end of turn."}
  - {name: Single Boost, mana_cost: "{0}", type_line: Instant, oracle_text: "Target creature gets +1/+1 until end of turn."}
  - {name: Last Stand, mana_cost: "{0}", type_line: Instant, oracle_text: "Cast this spell only during the declare attackers step and only if you've been attacked this step.\nYou gain 3 life."}
  - {name: War Tithe, mana_cost: "{0}", type_line: Instant, oracle_text: "You gain 1 life for each opponent you're attacking."}
  - {name: Gatekeeper, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Your opponents can't cast spells from anywhere other than their hands."}
  - {name: Pickpocket, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Target opponent reveals their hand. You may cast a sorcery spell from among those cards without paying its mana cost."}
  - {name: Echoing Chore, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 2 life.\nRebound"}
scenarios:
  - name: '"permanent" is said of both subtypes'
    cites: [110.4a]
    given: {alice: {hand: [Flock Call], graveyard: [Bird Song, Sparrow]}}
    steps:
      - cannot: {cast: Flock Call, targets: [Bird Song]}
      - can: {cast: Flock Call, targets: [Sparrow]}

  - name: a spell type is said of both instants and sorceries
    cites: [205.3k]
    given: {alice: {battlefield: [Tale Keeper], hand: [Plain Chore, Far Errand]}}
    steps:
      - cast: Plain Chore
      - resolve: all
      - expect: {alice: {life: 20}}
      - cast: Far Errand
      - resolve: all
      - expect: {alice: {life: 25}}

  - name: excess damage to a planeswalker is not dealt to a creature
    cites: ["120.10"]
    given: {alice: {hand: [2 Overkill Shot]}, bob: {battlefield: [Young Sage, Gray Ogre]}}
    steps:
      - {cast: Overkill Shot, targets: [Young Sage]}
      - resolve: all
      - expect: {alice: {hand: [Overkill Shot]}}
      - {cast: Overkill Shot, targets: [Gray Ogre]}
      - resolve: all
      - expect: {alice: {hand: [Wastes]}}

  - name: one creature that is targeted twice is two targets
    cites: [115.9a]
    given: {alice: {battlefield: [Gray Ogre], hand: [Double Boost]}, bob: {hand: [Turn Aside]}}
    steps:
      - {cast: Double Boost, targets: [Gray Ogre, Gray Ogre]}
      - cannot: {cast: Turn Aside, by: bob, targets: [Double Boost]}

  - name: a target that has gone still counts
    cites: [115.9a]
    given: {alice: {battlefield: [Gray Ogre, Hill Giant], hand: [Single Boost]}, bob: {hand: [Turn Aside]}}
    steps:
      - {cast: Single Boost, targets: [Gray Ogre]}
      - {move: [Gray Ogre], to: exile}
      - can: {cast: Turn Aside, by: bob, targets: [Single Boost]}

  - name: you have been attacked even once the attacker has gone
    cites: [508.6]
    given: {alice: {battlefield: [Gray Ogre, Hill Giant]}, bob: {battlefield: [Young Sage], hand: [Last Stand]}}
    steps:
      - attack: [{with: Gray Ogre, at: bob}, {with: Hill Giant, at: Young Sage}]
      - {move: [Gray Ogre], to: exile}
      - can: {cast: Last Stand, by: bob}

  - name: an attack on your planeswalker is none on you
    cites: [508.6]
    given: {alice: {battlefield: [Gray Ogre, Hill Giant]}, bob: {battlefield: [Young Sage], hand: [Last Stand]}}
    steps:
      - attack: [{with: Hill Giant, at: Young Sage}]
      - cannot: {cast: Last Stand, by: bob}

  - name: you are attacking only those whom your creatures attack now
    cites: [508.6]
    players: [alice, bob, carol]
    given: {alice: {battlefield: [Gray Ogre, Hill Giant], hand: [2 War Tithe]}, bob: {hand: [War Tithe]}}
    steps:
      - attack: [{with: Gray Ogre, at: bob}, {with: Hill Giant, at: carol}]
      - cast: War Tithe
      - {cast: War Tithe, by: bob}
      - resolve: all
      - expect: {alice: {life: 22}, bob: {life: 20}}
      - goto: main2
      - cast: War Tithe
      - resolve: all
      - expect: {alice: {life: 22}}

  - name: another player's hand is a place other than theirs
    cites: ["400.3"]
    given: {alice: {hand: [Pickpocket]}, bob: {battlefield: [Gatekeeper], hand: [Echoing Chore]}}
    steps:
      - {cast: Pickpocket, targets: [bob]}
      - resolve: all
      - expect: {alice: {life: 20}, bob: {hand: [Echoing Chore]}}

  - name: a spell from another player's hand does not rebound
    cites: [702.88a]
    given: {alice: {hand: [Pickpocket]}, bob: {hand: [Echoing Chore]}}
    steps:
      - {cast: Pickpocket, targets: [bob]}
      - resolve: all
      - expect: {alice: {life: 22}, bob: {graveyard: [Echoing Chore]}}
