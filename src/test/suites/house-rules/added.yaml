suite: House rules that need no card
rules: [added.drl]
cards:
  - name: Glad Cat
    mana_cost: "{W}"
    type_line: Creature — Cat
    power: "2"
    toughness: "2"
    oracle_text: Whenever you gain life, put a +1/+1 counter on this creature.
  - {name: Dull Stone, mana_cost: "{2}", type_line: Artifact, oracle_text: "{T}: Add {C}{C}."}
  - {name: Let Go, mana_cost: "{0}", type_line: Sorcery, oracle_text: Target player discards a card.}
scenarios:
  - name: an inserted event happens at once, is replaced once, and triggers abilities
    given: {bob: {battlefield: [Glad Cat]}}
    steps:
      - goto: {turn: 2, step: upkeep}
      - expect: {bob: {life: 22}, alice: {life: 20}, stack: 1}
      - resolve: all
      - expect: {objects: [{card: Glad Cat, pt: 3/3}]}

  - name: in a replacement, you are the player whom the event is about
    given: {alice: {hand: [Let Go]}, bob: {hand: [Forest]}}
    steps:
      - {cast: Let Go, targets: [bob]}
      - resolve: all
      - expect: {alice: {hand: 0}, bob: {hand: 2}}

  - name: a trigger uses the stack, and the player whom the event is about controls it
    given: {bob: {battlefield: [Grizzly Bears, Hill Giant]}}
    steps:
      - {move: [Grizzly Bears], to: graveyard, answers: [{choose: alice, by: bob}]}
      - expect: {stack: 1, alice: {life: 20}}
      - resolve: all
      - expect: {alice: {life: 19}}

  - name: a trigger is multiplied
    given: {alice: {battlefield: [Jaddi Offshoot], hand: [Forest]}}
    steps:
      - play: Forest
      - resolve: all
      - expect: {alice: {life: 24}}

  - name: a spell costs less, and is cast from elsewhere in another player's turn
    given: {bob: {battlefield: [2 Forest], graveyard: [Grizzly Bears, Craw Wurm], sideboard: [Ornithopter]}}
    steps:
      - {cast: Grizzly Bears, by: bob, pay: [Forest]}
      - {cast: Ornithopter, by: bob}
      - cannot: {cast: Craw Wurm, by: bob}
      - expect: {stack: 2}

  - name: a mana ability that was free has a cost
    given: {alice: {battlefield: [Dull Stone], hand: [Dull Stone, Forest]}}
    steps:
      - cannot: {cast: {card: Dull Stone, in: hand}}
      - play: Forest
      - can: {cast: {card: Dull Stone, in: hand}}

  - name: a state-based action with a choice is repeated until it no longer applies
    given: {alice: {battlefield: [8 Forest]}, bob: {battlefield: [10 Island, Gray Ogre]}}
    steps:
      - expect: {alice: {battlefield: 8}, bob: {battlefield: 9, graveyard: [2 Island]}}

  - name: each inserted draw is a card
    start: {turn: 3, step: main2}
    steps:
      - goto: {turn: 4, step: upkeep}
      - expect: {alice: {hand: 2}}

  - name: a card may keep its own damage
    cites: [514.2]
    given: {alice: {battlefield: [{card: Scarred Wall, damage: 2}, {card: Hill Giant, damage: 2}]}}
    steps:
      - goto: {turn: 2, step: upkeep}
      - expect: {objects: [{card: Scarred Wall, damage: 2}, {card: Hill Giant, damage: 0}]}
