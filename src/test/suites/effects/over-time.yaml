suite: What spells and abilities know, and how long it holds
cards:
  - {name: Leash, mana_cost: "{0}", type_line: Artifact, oracle_text: "{T}: Gain control of target creature for as long as this artifact remains tapped."}
  - {name: Captor, mana_cost: "{0}", type_line: Creature — Rogue, power: 1, toughness: 1, oracle_text: "When this creature enters, gain control of target artifact for as long as you control this creature."}
  - {name: Wind Up, mana_cost: "{0}", type_line: Instant, oracle_text: Untap target artifact.}
  - {name: Snatch, mana_cost: "{0}", type_line: Instant, oracle_text: Gain control of target creature.}
  - {name: Polite Refusal, mana_cost: "{0}", type_line: Instant, oracle_text: "Counter target spell. Its controller may draw up to two cards at the beginning of the next turn's upkeep."}
  - {name: Think, mana_cost: "{0}", type_line: Instant, oracle_text: Draw a card.}
  - {name: Sudden Grace, mana_cost: "{5}{W}", type_line: Sorcery, oracle_text: "You gain 5 life.\nMiracle {W}"}
  - {name: Odd Egg, mana_cost: "{0}", type_line: Artifact Creature — Construct, power: 0, toughness: 4, oracle_text: "When this creature enters, you may exile a card from your hand face down.\nWhen this creature dies, turn the exiled card face up. If it's a creature card, put it onto the battlefield under your control."}
  - {name: Unmasker, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever a permanent you control is turned face up, you gain 1 life."}
  - {name: Raider, mana_cost: "{0}", type_line: Creature — Devil, power: 0, toughness: 3, oracle_text: "Whenever a creature you control attacks, this creature deals 1 damage to the player or planeswalker it's attacking."}
  - {name: Border Siege, mana_cost: "{0}", type_line: Battle — Siege, defense: 4}
  - {name: Old Sage, mana_cost: "{0}", type_line: Planeswalker — Jace, loyalty: 4}
  - {name: Face Thief, mana_cost: "{0}", type_line: Creature — Shapeshifter, power: 1, toughness: 1, oracle_text: "{0}: This creature becomes a copy of target creature, except it has this ability."}
  - {name: Healer, mana_cost: "{0}", type_line: Creature — Cleric, power: 1, toughness: 1, oracle_text: "{T}: You gain 1 life."}
  - {name: Hermit, mana_cost: "{0}", type_line: Creature — Cleric, power: 1, toughness: 1, oracle_text: "Pay 1 life: You gain 3 life. Activate only once each turn."}
  - {name: Old Realm, mana_cost: "{0}", type_line: World Enchantment}
  - {name: Blank Charm, mana_cost: "{0}", type_line: Enchantment, oracle_text: "{0}: This enchantment becomes a copy of target enchantment."}
  - {name: Fickle Charm, mana_cost: "{0}", type_line: Enchantment, oracle_text: "{0}: This enchantment becomes a copy of target enchantment until end of turn."}
  - {name: Twin, mana_cost: "{0}", type_line: Instant, oracle_text: Create a token that's a copy of target creature you control.}
  - name: Day Cub // Night Bear
    layout: transform
    card_faces:
      - {name: Day Cub, mana_cost: "{2}{G}", type_line: Creature — Bear, power: 1, toughness: 1, oracle_text: "{0}: Transform this creature."}
      - {name: Night Bear, type_line: Creature — Bear, power: 4, toughness: 4}
scenarios:
  - name: a for-as-long-as that ends and begins again on the stack does nothing
    cites: [611.2b]
    given: {alice: {battlefield: [Leash], hand: [Wind Up]}, bob: {battlefield: [Gray Ogre, Hill Giant]}}
    steps:
      - {activate: Leash, targets: [Gray Ogre]}
      - {cast: Wind Up, targets: [Leash]}
      - resolve: 1
      - {activate: Leash, targets: [Hill Giant]}
      - resolve: all
      - expect: {alice: {battlefield: [Leash, Hill Giant]}, bob: {battlefield: [Gray Ogre]}}

  - name: nor does it help to win back a creature whose trigger is waiting
    cites: [611.2b]
    given: {alice: {hand: [Captor, Snatch]}, bob: {battlefield: [Leash, Gray Ogre], hand: [Snatch]}}
    steps:
      - cast: Captor
      - resolve: 1
      - {cast: Snatch, by: bob, targets: [Captor]}
      - resolve: 1
      - {cast: Snatch, by: alice, targets: [Captor]}
      - resolve: all
      - expect: {alice: {battlefield: [Captor]}, bob: {battlefield: [Leash, Gray Ogre]}}

  - name: a delayed ability knows on a later turn who controlled a spell that is gone
    cites: [603.7c, 608.2h]
    given: {alice: {hand: [Polite Refusal]}, bob: {hand: [Think]}}
    steps:
      - {cast: Think, by: bob}
      - {cast: Polite Refusal, by: alice, targets: [Think]}
      - goto: {turn: 2, step: upkeep}
      - {resolve: all, answers: [{number: 2}]}
      - expect: {alice: {hand: 0}, bob: {hand: 2}}

  - name: a miracle that is not revealed does not trigger
    cites: [702.94a, '603.11']
    given: {alice: {battlefield: [Plains], hand: [Think], library: [Sudden Grace, Forest]}}
    steps:
      - cast: Think
      - {resolve: 1, answers: [{may: no}]}
      - expect: {stack: 0, triggered: {Sudden Grace: 0}, alice: {hand: [Sudden Grace]}}

  - name: a miracle that is revealed triggers
    cites: [702.94a]
    given: {alice: {battlefield: [Plains], hand: [Think], library: [Sudden Grace, Forest]}}
    steps:
      - cast: Think
      - {resolve: 1, answers: [{may: yes}]}
      - expect: {stack: 1, triggered: {Sudden Grace: 1}}
      - resolve: all
      - expect: {alice: {life: 25, graveyard: [Think, Sudden Grace]}}

  - name: an exiled card is turned face up, which no permanent is
    cites: [406.3a, 607.2a]
    given: {alice: {battlefield: [Unmasker], hand: [Odd Egg, Hill Giant, Gray Ogre]}}
    steps:
      - cast: Odd Egg
      - {resolve: all, answers: [{choose: Hill Giant}]}
      - {move: [Odd Egg], to: graveyard}
      - resolve: all
      - expect: {alice: {battlefield: [Unmasker, Hill Giant], exile: 0, life: 20}}

  - name: an exiled instant is turned face up and stays
    cites: [406.3a]
    given: {alice: {hand: [Odd Egg, Think, Gray Ogre]}}
    steps:
      - cast: Odd Egg
      - {resolve: all, answers: [{choose: Think}]}
      - {move: [Odd Egg], to: graveyard}
      - resolve: all
      - expect: {objects: [{card: Think, in: exile, is: instant}]}

  - name: an attacked battle is no player or planeswalker
    cites: [608.2c]
    given:
      alice: {battlefield: [Raider, Gray Ogre, Hill Giant, {card: Border Siege, protector: bob}]}
      bob: {battlefield: [Old Sage]}
    steps:
      - attack: [{with: Raider, at: Border Siege}, {with: Gray Ogre, at: Old Sage}, {with: Hill Giant, at: bob}]
      - resolve: all
      - expect: {bob: {life: 19}, objects: [{card: Border Siege, counters: {defense: 4}}, {card: Old Sage, counters: {loyalty: 3}}]}

  - name: copying a creature again gives a new once-each-turn ability
    cites: ['707.2', 602.5b]
    given: {alice: {battlefield: [{card: Face Thief, as: thief}]}, bob: {battlefield: [{card: Hermit, as: model}, Healer]}}
    steps:
      - {activate: thief, targets: [model]}
      - resolve: all
      - {activate: thief, ability: Pay 1 life}
      - resolve: all
      - cannot: {activate: thief, ability: Pay 1 life}
      - {activate: thief, ability: becomes a copy, targets: [model]}
      - resolve: all
      - {activate: thief, ability: Pay 1 life}
      - resolve: all
      - cannot: {activate: thief, ability: Pay 1 life}
      - expect: {alice: {life: 24}}

  - name: an older permanent that becomes a world is the newest world
    cites: [704.5k]
    given: {alice: {battlefield: [{card: Blank Charm, as: charm}], hand: [{card: Old Realm, as: realm}]}}
    steps:
      - cast: realm
      - resolve: all
      - {activate: charm, targets: [realm]}
      - resolve: all
      - expect: {alice: {graveyard: [Old Realm]}, objects: [{card: charm, in: battlefield}]}

  - name: a permanent that becomes a world a second time is the newest again
    cites: [704.5k]
    given: {alice: {battlefield: [{card: Fickle Charm, as: charm}], hand: [{card: Old Realm, as: first}, {card: Old Realm, as: second}]}}
    steps:
      - cast: first
      - resolve: all
      - {activate: charm, targets: [first]}
      - resolve: all
      - goto: {turn: 3, step: main1}
      - cast: second
      - resolve: all
      - {activate: charm, targets: [second]}
      - resolve: all
      - expect: {alice: {graveyard: [2 Old Realm]}, objects: [{card: charm, in: battlefield}]}

  - name: a token that copies a back face has mana value 0
    cites: [202.3b, 707.8a]
    given: {alice: {battlefield: [{card: Day Cub, as: cub}], hand: [Twin]}}
    steps:
      - activate: cub
      - resolve: all
      - {cast: Twin, targets: [cub]}
      - resolve: all
      - expect: {objects: [{card: cub, mana-value: 3}, {card: Night Bear, is: [token], mana-value: 0}]}
