suite: Replacement effects
rules: [cards.drl]
scenarios:
  - name: each effect applies once to an event and to what replaces it
    cites: [614.5]
    given: {alice: {battlefield: [2 Scholar], hand: [Study]}}
    steps:
      - cast: Study
      - resolve: all
      - expect: {alice: {hand: 4}}

  - name: one effect applies to what another makes of an event, and neither applies again
    cites: [616.2, 614.5]
    given: {alice: {battlefield: [Ascetic, Glutton], hand: [Mend]}}
    steps:
      - cast: Mend
      - resolve: all
      - expect: {alice: {hand: 0, life: 30}}

  - name: the affected player chooses which effect applies, and the other may then not
    cites: [616.1]
    given: {alice: {battlefield: [Scholar, Glutton], hand: [2 Study]}}
    steps:
      - cast: Study
      - {resolve: all, answers: [{replace: Glutton, by: alice}]}
      - expect: {alice: {life: 25}}
      - cast: Study
      - {resolve: all, answers: [{replace: Scholar, by: alice}]}
      - expect: {alice: {life: 35, hand: 0}}

  - name: a draw from an empty library is replaced all the same
    cites: [614.11]
    given: {alice: {battlefield: [Glutton], hand: [Study], library: []}}
    steps:
      - cast: Study
      - resolve: all
      - expect: {alice: {life: 25, lost: false}}

  - name: a permanent's effect on permanents in general does not apply to its own entering
    cites: [614.12]
    given: {alice: {hand: [Toll Gate, Gray Ogre, Hill Giant]}}
    steps:
      - {move: [Toll Gate, Gray Ogre], to: battlefield}
      - {move: [Hill Giant], to: battlefield}
      - expect: {objects: [{card: Toll Gate, tapped: false}, {card: Gray Ogre, tapped: false}, {card: Hill Giant, tapped: true}]}

  - name: an ability that a permanent would not have on the battlefield does not change its entering
    cites: [614.12]
    given: {alice: {battlefield: [Meekness, Blood Moon], hand: [Sleeper, Sprout, Sleepy Grove]}}
    steps:
      - {move: [Sleeper, Sprout, Sleepy Grove], to: battlefield}
      - expect: {objects: [{card: Sleeper, tapped: false}, {card: Sprout, pt: 1/1}, {card: Sleepy Grove, tapped: false}]}

  - name: permanents that enter together do not see each other
    cites: [614.12]
    given: {alice: {battlefield: [Gray Ogre], hand: [2 Census, Meekness]}}
    steps:
      - {move: [Census, Census, Meekness], to: battlefield}
      - expect: {objects: [{card: Census, counters: {+1/+1: 1}, count: 2}]}

  - name: the counters that a permanent enters with are put on it, and so can be replaced
    cites: [122.6, 614.16]
    given:
      alice: {battlefield: [Twice], hand: [Sprout]}
      bob: {hand: [{card: Sprout, as: theirs}]}
    steps:
      - {move: [Sprout, theirs], to: battlefield}
      - expect: {objects: [{card: Sprout, of: alice, pt: 4/4}, {card: theirs, pt: 2/2}]}

  - name: an effect that enters along with a permanent does not replace its counters
    cites: [614.4, 614.12]
    given: {alice: {hand: [Twice, Sprout]}}
    steps:
      - {move: [Twice, Sprout], to: battlefield}
      - expect: {objects: [{card: Sprout, pt: 2/2}]}

  - name: an effect applies to what leaves along with its source
    cites: [614.4]
    given: {alice: {battlefield: [Rest in Peace, Gray Ogre]}}
    steps:
      - {move: [Rest in Peace, Gray Ogre], to: graveyard}
      - expect: {exile: [Rest in Peace, Gray Ogre]}

  - name: a stun counter is removed instead of an untapping
    cites: [122.1d]
    given: {alice: {battlefield: [{card: Gray Ogre, tapped: true, counters: {stun: 1}}, {card: Hill Giant, counters: {stun: 1}}, {card: Forest, tapped: true}]}}
    steps:
      - goto: {turn: 3, step: upkeep}
      - expect: {objects: [{card: Gray Ogre, tapped: true, counters: {stun: 0}}, {card: Hill Giant, counters: {stun: 1}}, {card: Forest, tapped: false}]}
      - goto: {turn: 5, step: upkeep}
      - expect: {objects: [{card: Gray Ogre, tapped: false}]}

  - name: a finality counter exiles only what would go to a graveyard
    cites: [122.1h]
    given: {alice: {battlefield: [{card: Reaper, counters: {finality: 1}}, {card: Gray Ogre, counters: {finality: 1}}, Hill Giant]}}
    steps:
      - {move: [Reaper, Hill Giant], to: graveyard}
      - {move: [Gray Ogre], to: hand}
      - expect: {exile: [Reaper], graveyard: [Hill Giant], stack: 0, alice: {hand: [Gray Ogre]}}
