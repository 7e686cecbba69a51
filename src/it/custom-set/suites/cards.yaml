suite: Cards in the designer's words
scenarios:
  - name: Ysa goes by her last name
    given:
      alice: {battlefield: [Tidecaller Ysa], library: [Island]}
    steps:
      - attack: [Tidecaller Ysa]
      - resolve: all
      - expect: {alice: {hand: 0, graveyard: [Island]}}

  - name: Riptide mills the creature's owner
    given:
      alice: {battlefield: [2 Island, {card: Marsh Crab, owner: bob}], hand: [Riptide]}
    steps:
      - cast: Riptide
        targets: [Marsh Crab]
      - resolve: all
      - expect: {alice: {graveyard: [Riptide]}, bob: {hand: [Marsh Crab], graveyard: 2}}

  - name: Chart the Shoals keeps one card of three
    given:
      alice: {battlefield: [3 Island], hand: [Chart the Shoals], library: [Forest, Riptide, Island, Marsh Crab]}
    steps:
      - cast: Chart the Shoals
      - resolve: all
        answers: [{choose: Riptide}]
      - expect: {alice: {hand: [Riptide], library: {top: [Marsh Crab]}}}

  - name: Barnacle Crust keeps a creature tapped
    given:
      alice: {battlefield: [2 Island], hand: [Barnacle Crust]}
      bob: {battlefield: [Marsh Crab]}
    steps:
      - cast: Barnacle Crust
        targets: [Marsh Crab]
      - goto: {turn: 2, step: main1}
      - expect: {objects: [{card: Marsh Crab, tapped: true}]}

  - name: Trench Horror waits for a fifth card
    given:
      alice: {battlefield: [Trench Horror], graveyard: [5 Island]}
      bob: {graveyard: [4 Forest], hand: [Marsh Crab]}
    steps:
      - cannot: {attack: [Trench Horror]}
      - move: [Marsh Crab]
        to: graveyard
      - can: {attack: [Trench Horror]}

  - name: Saltmarsh is sacrificed for a card
    given:
      alice: {battlefield: [Saltmarsh, 4 Forest]}
    steps:
      - activate: Saltmarsh
        ability: draw
      - resolve: all
      - expect: {alice: {hand: 1, graveyard: [Saltmarsh]}}
