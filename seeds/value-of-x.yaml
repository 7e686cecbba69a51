suite: The X of a permanent spell
scenarios:
  - name: a replacement effect uses the spell's X, and the permanent's X is 0
    cites: [107.3m, 202.3e]
    given:
      alice: {battlefield: [6 Wastes], hand: [Walking Ballista]}
    steps:
      - cast: Walking Ballista
        x: 3
      - expect: {objects: [{card: Walking Ballista, in: stack, mana-value: 6}]}
      - resolve: all
      - expect: {objects: [{card: Walking Ballista, pt: 3/3, counters: {+1/+1: 3}, mana-value: 0}]}

  - name: an enters trigger uses the spell's X
    cites: [107.3m]
    given:
      alice: {pool: GWCC, hand: [Farmer Cotton]}
    steps:
      - cast: Farmer Cotton
        x: 2
      - resolve: all
      - expect:
          battlefield: {Halfling: 2, Food: 2}
          objects: [{card: Farmer Cotton, mana-value: 2}]

  - name: the trigger keeps X when its permanent has gone
    cites: [107.3m, 113.7a]
    given:
      alice: {pool: GWCC, hand: [Farmer Cotton]}
      bob: {pool: R, hand: [Shock]}
    steps:
      - cast: Farmer Cotton
        x: 2
      - resolve: 1
      - cast: Shock
        by: bob
        targets: [Farmer Cotton]
      - resolve: all
      - expect: {battlefield: {Farmer Cotton: 0, Halfling: 2, Food: 2}}

  - name: a permanent that was not cast has no X to use
    cites: [107.3m, 107.3g]
    given:
      alice: {hand: [Walking Ballista, Farmer Cotton]}
    steps:
      - move: [Walking Ballista, Farmer Cotton]
        to: battlefield
      - resolve: all
      - expect: {alice: {battlefield: [Farmer Cotton], graveyard: [Walking Ballista]}}

  - name: a flickered permanent has forgotten X
    cites: [107.3m, 400.7]
    given:
      alice: {battlefield: [Forest, 3 Plains], hand: [Farmer Cotton, Cloudshift]}
    steps:
      - cast: Farmer Cotton
        x: 1
      - resolve: all
      - cast: Cloudshift
        targets: [Farmer Cotton]
      - resolve: all
      - expect: {battlefield: {Halfling: 1, Food: 1}, triggered: {Farmer Cotton: 2}}

  - name: each of Gandalf's triggers uses the same X
    cites: [107.3m, 603.2d]
    given:
      alice: {pool: GWCC, battlefield: [Gandalf the White], hand: [Farmer Cotton]}
    steps:
      - cast: Farmer Cotton
        x: 2
      - resolve: all
      - expect: {battlefield: {Halfling: 4, Food: 4}}
