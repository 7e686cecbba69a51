suite: Naming cards, and what players know
cards:
  - {name: Interrogate, mana_cost: "{0}", type_line: Sorcery, oracle_text: Choose a nonland card name. Target player reveals their hand and discards all cards with that name.}
  - {name: "Kit, the Quick", mana_cost: "{0}", type_line: Creature — Fox, power: 1, toughness: 1}
  - {name: Riddle, mana_cost: "{1}", type_line: Sorcery, oracle_text: Riddle the riddler with riddles.}
  - {name: Lay Bare, mana_cost: "{0}", type_line: Instant, oracle_text: Target player reveals their hand.}
scenarios:
  - name: a card in another player's hand may be named
    cites: [201.4]
    given: {alice: {hand: [Interrogate]}, bob: {hand: ["Kit, the Quick", Shock, Forest]}}
    steps:
      - cast: Interrogate
        targets: [bob]
      - resolve: all
        answers: [{choose: "Kit, the Quick"}]
      - expect: {bob: {hand: [Shock, Forest]}}

  - name: a card that is not in the game and cannot be played may be named, but not a land
    cites: [201.4, 201.4a]
    given: {alice: {hand: [Interrogate]}, bob: {hand: [Shock, Forest]}}
    steps:
      - cast: Interrogate
        targets: [bob]
      - resolve: all
        answers: [{choose: Forest, refused: true}, {choose: Riddle}]
      - expect: {bob: {hand: [Shock, Forest]}}

  - name: a face-down creature changes control, and a card that was revealed is played
    cites: [708.5, 402.3]
    given:
      alice: {hand: [Lay Bare, Act of Treason, Mountain], battlefield: [3 Mountain]}
      bob: {battlefield: [{card: Craw Wurm, face-down: true, as: masked}]}
    steps:
      - cast: Lay Bare
        targets: [alice]
      - resolve: all
      - cast: Act of Treason
        targets: [masked]
      - resolve: all
      - expect: {bob: {battlefield: []}, alice: {hand: [Mountain]}}
