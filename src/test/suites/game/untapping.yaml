suite: The untap step
rules: [props.drl]
scenarios:
  - name: a permanent misses its controller's next untap step only, however often it was told to
    cites: [502.3]
    given:
      alice: {battlefield: [Frost]}
      bob: {battlefield: [{card: Hill Giant, tapped: true}, {card: Gray Ogre, tapped: true}]}
    steps:
      - {activate: Frost, ability: next, targets: [Hill Giant]}
      - {activate: Frost, ability: next, targets: [Hill Giant]}
      - goto: {turn: 2, step: upkeep}
      - expect: {objects: [{card: Hill Giant, tapped: true}, {card: Gray Ogre, tapped: false}]}
      - goto: {turn: 4, step: upkeep}
      - expect: {objects: [{card: Hill Giant, tapped: false}]}

  - name: the next untap step is that of whoever controls it by then, and waits for one that is not skipped
    cites: [502.3, 614.10a]
    given:
      alice: {battlefield: [Frost, Clock]}
      bob: {battlefield: [{card: Hill Giant, tapped: true}]}
    steps:
      - {activate: Frost, ability: next, targets: [Hill Giant]}
      - {activate: Clock, ability: skip untap, targets: [alice]}
      - resolve: all
      - {give: Hill Giant, to: alice}
      - goto: {turn: 5, step: upkeep}
      - expect: {objects: [{card: Hill Giant, tapped: true}]}
      - goto: {turn: 7, step: upkeep}
      - expect: {objects: [{card: Hill Giant, tapped: false}]}

  - name: an effect on your next untap step does not touch another player's
    cites: [502.3]
    given:
      alice: {battlefield: [Frost, {card: Gray Ogre, tapped: true}]}
      bob: {battlefield: [{card: Hill Giant, tapped: true}]}
    steps:
      - {activate: Frost, ability: yours, targets: [Hill Giant]}
      - {activate: Frost, ability: yours, targets: [Gray Ogre]}
      - goto: {turn: 3, step: upkeep}
      - expect: {objects: [{card: Hill Giant, tapped: false}, {card: Gray Ogre, tapped: true}]}

  - name: an effect on a player's next untap step holds the lands that they have by then
    cites: [502.3, 611.2c]
    given:
      alice: {battlefield: [Frost]}
      bob: {battlefield: [{card: Hill Giant, tapped: true}], hand: [Forest]}
    steps:
      - {activate: Frost, ability: lands, targets: [bob]}
      - resolve: all
      - {move: [Forest], to: battlefield}
      - {tap: Forest, by: bob}
      - goto: {turn: 2, step: upkeep}
      - expect: {objects: [{card: Forest, tapped: true}, {card: Hill Giant, tapped: false}]}
      - goto: {turn: 4, step: upkeep}
      - expect: {objects: [{card: Forest, tapped: false}]}

  - name: a player may leave a permanent tapped, which holds another for as long as it is
    cites: [502.3, 611.2b]
    given: {alice: {battlefield: [Cage]}, bob: {battlefield: [{card: Hill Giant, tapped: true}]}}
    steps:
      - {activate: Cage, targets: [Hill Giant]}
      - {goto: {turn: 4, step: upkeep}, answers: [{may: yes, for: Cage}]}
      - expect: {objects: [{card: Hill Giant, tapped: true}, {card: Cage, tapped: true}]}
      - {goto: {turn: 6, step: upkeep}, answers: [{may: no, for: Cage}]}
      - expect: {objects: [{card: Hill Giant, tapped: false}, {card: Cage, tapped: false}]}

  - name: what does not untap in its controller's step still untaps in another player's
    cites: [502.3]
    given:
      alice: {battlefield: [Doldrums, Muse, {card: Gray Ogre, tapped: true}]}
      bob: {battlefield: [{card: Hill Giant, tapped: true}, {card: Forest, tapped: true}]}
    steps:
      - goto: {turn: 2, step: upkeep}
      - expect: {objects: [{card: Gray Ogre, tapped: false}, {card: Hill Giant, tapped: true}, {card: Forest, tapped: false}]}

  - name: a limit leaves the choice to the player, and other permanents alone
    cites: [502.3]
    given:
      alice: {battlefield: [Orb]}
      bob: {battlefield: [{card: Forest, tapped: true}, {card: Island, tapped: true}, {card: Hill Giant, tapped: true}]}
    steps:
      - {goto: {turn: 2, step: upkeep}, answers: [{choose: Island, by: bob}]}
      - expect: {objects: [{card: Forest, tapped: true}, {card: Island, tapped: false}, {card: Hill Giant, tapped: false}]}

  - name: a limit whose condition is false as the step begins does not apply
    cites: [502.3]
    start: {step: untap}
    given: {alice: {battlefield: [{card: Orb, tapped: true}, {card: Forest, count: 3, tapped: true}]}}
    steps:
      - goto: upkeep
      - expect: {objects: [{tapped: false, count: 4}]}

  - name: two limits both hold
    cites: [502.3]
    given:
      alice: {battlefield: [Orb, Fog Bank]}
      bob: {battlefield: [{card: Forest, count: 2, tapped: true}, {card: Hill Giant, count: 2, tapped: true}]}
    steps:
      - {goto: {turn: 2, step: upkeep}, answers: [{choose: Forest}, {choose: Forest, refused: true}]}
      - expect: {objects: [{card: Forest, tapped: false, count: 1}, {card: Hill Giant, tapped: false, count: 1}]}
