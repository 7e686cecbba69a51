suite: "Format: the start of a game"
rules: [props.drl]
scenarios:
  - name: a given opening hand is drawn, and filled up from the library
    cites: [103.5]
    start: {turn: 0}
    given:
      alice: {opening-hand: [Zap, {card: Cub, as: first}, 2 Forest], library: [60 Island]}
      bob: {opening-hand: [7 Swamp], library: [7 Swamp, 50 Plains]}
    steps:
      - expect:
          alice: {hand: [Zap, first, 2 Forest, 3 Island], library: 57, shuffled: 1}
          bob: {hand: [7 Swamp], library: {Swamp: 7}}
  - name: a mulligan shuffles a given hand away
    start: {turn: 0}
    given:
      alice: {opening-hand: [Zap], library: [2000 Island]}
      answers: [{may: no, by: alice}]
    steps:
      - expect: {alice: {hand: [6 Island], library: {Zap: 1}, shuffled: 2}, bob: {shuffled: 1}}
  - name: who plays first is chosen, and skips the draw
    cites: [103.1, 103.8a]
    start: {turn: 0, choose-first: true}
    given:
      bob: {opening-hand: [Zap]}
      answers: [{choose: bob}]
    steps:
      - goto: main1
      - expect: {turn: 1, active: bob, bob: {hand: [Zap, 6 Wastes]}}
