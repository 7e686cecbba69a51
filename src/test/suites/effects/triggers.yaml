suite: Triggered abilities
rules: [cards.drl]
scenarios:
  - name: an intervening if is checked when the ability would trigger and when it resolves
    cites: [603.4]
    start: {turn: 2, step: end, active: bob}
    given:
      alice: {battlefield: [Hale Monk]}
      bob: {life: 19, battlefield: [Hale Monk, Mountain], hand: [Shock]}
    steps:
      - goto: upkeep
      - expect: {stack: 1}
      - {cast: Shock, by: bob, targets: [alice]}
      - resolve: all
      - expect: {alice: {hand: 0}}
      - goto: {turn: 4, step: upkeep}
      - expect: {stack: 0}

  - name: one or more triggers once for all that happens together, also as its source leaves
    cites: [603.2c, 603.10a]
    given: {alice: {battlefield: [Mourner, Gray Ogre, Hill Giant, Craw Wurm]}}
    steps:
      - {move: [Craw Wurm], to: graveyard}
      - {move: [Mourner, Gray Ogre, Hill Giant], to: graveyard}
      - resolve: all
      - expect: {alice: {life: 22}}

  - name: once each turn goes by the object, and begins anew in every player's turn
    cites: [603.2, 400.7]
    given: {alice: {battlefield: [Greeter], hand: [4 Gray Ogre, Hill Giant]}}
    steps:
      - {move: [{card: Gray Ogre, in: hand}, Hill Giant], to: battlefield}
      - {move: [{card: Gray Ogre, in: hand}], to: battlefield}
      - expect: {triggered: {Greeter: 1}}
      - {move: [Greeter], to: exile}
      - {move: [Greeter, {card: Gray Ogre, in: hand}], to: battlefield}
      - goto: {turn: 2, step: upkeep}
      - {move: [{card: Gray Ogre, in: hand}], to: battlefield}
      - expect: {triggered: {Greeter: 3}}

  - name: a state trigger sees a state that lasts only a moment, and triggers once
    cites: [603.8]
    given: {alice: {battlefield: [Beggar], hand: [Wheel, Forest]}}
    steps:
      - cast: Wheel
      - resolve: 1
      - expect: {stack: [Beggar], alice: {hand: 2}}

  - name: a state trigger triggers again if the state holds once it has left the stack
    cites: [603.8]
    given: {alice: {battlefield: [Beggar, Glutton]}}
    steps:
      - expect: {stack: 1}
      - resolve: 1
      - expect: {stack: 1, alice: {life: 25}}

  - name: a delayed trigger triggers once, and misses a permanent that left and came back
    cites: [603.7b, 603.7c]
    given: {alice: {battlefield: [Gray Ogre, Hill Giant], hand: [2 Doom, Blink Back]}}
    steps:
      - {cast: Blink Back, targets: [Hill Giant]}
      - {cast: Doom, targets: [Gray Ogre]}
      - {cast: Doom, targets: [Hill Giant]}
      - goto: {turn: 3, step: upkeep}
      - expect: {battlefield: [Hill Giant], triggered: {Doom: 2}}

  - name: a delayed trigger with a duration triggers each time until that is over
    cites: [603.7b]
    given: {alice: {hand: [Vigil, Gray Ogre, Hill Giant, Craw Wurm]}}
    steps:
      - cast: Vigil
      - resolve: all
      - {move: [Gray Ogre, Hill Giant], to: battlefield}
      - goto: {turn: 2, step: upkeep}
      - {move: [Craw Wurm], to: battlefield}
      - expect: {stack: 0, alice: {life: 22}}

  - name: of events that happen together, its controller chooses which a delayed trigger is for
    cites: [603.7b]
    given: {alice: {hand: [Welcome, Gray Ogre, Hill Giant]}}
    steps:
      - cast: Welcome
      - resolve: all
      - {move: [Gray Ogre, Hill Giant], to: battlefield, answers: [{choose: Hill Giant}]}
      - resolve: all
      - expect: {objects: [{card: Gray Ogre, pt: 2/2}, {card: Hill Giant, pt: 4/4}]}

  - name: a reflexive trigger goes on the stack with a target of its own
    cites: [603.12]
    given: {alice: {battlefield: [Forest], hand: [2 Slinger]}}
    steps:
      - {move: [Slinger], to: battlefield}
      - {resolve: 1, answers: [{choose: bob}]}
      - expect: {stack: 1, graveyard: [Forest], bob: {life: 20}}
      - {move: [{card: Slinger, in: hand}], to: battlefield}
      - resolve: all
      - expect: {bob: {life: 18}, alice: {life: 20}}

  - name: the active player's triggers go on the stack first
    cites: [603.3b]
    players: [alice, bob, carol]
    start: {turn: 2, active: bob}
    given:
      alice: {battlefield: [Greeter]}
      bob: {battlefield: [Soul Warden], hand: [Gray Ogre]}
      carol: {battlefield: [{card: Greeter, as: carols}]}
    steps:
      - {move: [Gray Ogre], to: battlefield}
      - expect: {stack: {top: [Greeter, carols, Soul Warden]}}
      - resolve: 1
      - expect: {alice: {life: 21}, carol: {life: 20}}

  - name: an ability triggers only from the zone where it functions
    cites: [113.6m]
    given: {alice: {battlefield: [Revenant], graveyard: [{card: Revenant, as: buried}], exile: [Revenant], hand: [Forest]}}
    steps:
      - play: Forest
      - resolve: all
      - expect: {alice: {hand: [buried]}, triggered: {Revenant: 1}}

  - name: from anywhere does not look back, and a dies trigger does
    cites: [603.6c, 603.10a]
    given: {alice: {battlefield: [Meekness, Titan, Reaper]}}
    steps:
      - {move: [Titan, Reaper, Meekness], to: graveyard}
      - expect: {stack: [Titan]}

  - name: a dies trigger is the last controller's, and uses last known information
    cites: [603.3a, 608.2h]
    given: {alice: {battlefield: [{card: Reaper, owner: bob}], hand: [Swell]}}
    steps:
      - {cast: Swell, targets: [Reaper]}
      - resolve: all
      - {move: [Reaper], to: graveyard}
      - resolve: all
      - expect: {alice: {life: 25}, bob: {life: 20}}

  - name: what is exiled until a permanent leaves returns at once, under its owner's control
    cites: [610.3, 610.3c]
    given:
      alice: {hand: [Jailer]}
      bob: {battlefield: [{card: Gray Ogre, owner: alice}]}
    steps:
      - {move: [Jailer], to: battlefield}
      - resolve: all
      - expect: {exile: [Gray Ogre]}
      - {move: [Jailer], to: graveyard}
      - expect: {stack: 0, alice: {battlefield: [Gray Ogre]}}

  - name: nothing is exiled until a permanent leaves if it has left already
    cites: [610.3b]
    given: {alice: {battlefield: [Reaper], hand: [Jailer]}}
    steps:
      - {move: [Jailer], to: battlefield}
      - {move: [Jailer], to: graveyard}
      - resolve: all
      - expect: {battlefield: [Reaper], exile: 0}

  - name: what several permanents held returns together when they leave together
    cites: [610.3d]
    given: {alice: {battlefield: [Gray Ogre, Soul Warden], hand: [{card: Jailer, as: one}, {card: Jailer, as: two}]}}
    steps:
      - {move: [one, two], to: battlefield, answers: [{choose: Gray Ogre}, {choose: Soul Warden}]}
      - resolve: all
      - {move: [one, two], to: graveyard}
      - expect: {stack: [Soul Warden], battlefield: [Gray Ogre, Soul Warden]}
      - resolve: all
      - {move: [one, two], to: battlefield, answers: [{choose: Soul Warden}, {choose: Gray Ogre}]}
      - resolve: all
      - {move: [one, two], to: graveyard}
      - expect: {stack: [Soul Warden]}

  - name: a linked ability returns only what its own object exiled
    cites: [607.2a]
    given: {alice: {battlefield: [Gray Ogre, Hill Giant], hand: [{card: Oubliette Ring, as: one}, {card: Oubliette Ring, as: two}]}}
    steps:
      - {move: [one], to: battlefield, answers: [{choose: Gray Ogre}]}
      - {move: [two], to: battlefield, answers: [{choose: Hill Giant}]}
      - resolve: all
      - {move: [two], to: graveyard}
      - resolve: all
      - expect: {exile: [Gray Ogre], battlefield: [one, Hill Giant]}

  - name: if the leaves trigger resolves first, the card stays exiled
    cites: [607.2a, 603.3]
    given: {alice: {battlefield: [Gray Ogre], hand: [Oubliette Ring]}}
    steps:
      - {move: [Oubliette Ring], to: battlefield}
      - {move: [Oubliette Ring], to: hand}
      - resolve: all
      - expect: {exile: [Gray Ogre]}

  - name: a spell does what it can while one target is legal, and nothing when none is
    cites: [608.2b]
    given: {alice: {battlefield: [Grizzly Bears, Forest], hand: [2 Two Strikes, Redden]}}
    steps:
      - {cast: Two Strikes, targets: [Grizzly Bears, Forest]}
      - {cast: Two Strikes, targets: [Grizzly Bears, Forest]}
      - {cast: Redden, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {battlefield: [Grizzly Bears], alice: {hand: 1}}

  - name: rad counters mill, and each nonland card costs a life and a counter
    cites: [728.1]
    start: {step: upkeep}
    given:
      alice: {counters: {rad: 3}, library: [Forest, Gray Ogre, Shock, Island]}
      bob: {counters: {rad: 1}}
    steps:
      - goto: main1
      - resolve: all
      - expect: {alice: {life: 18, counters: {rad: 1}, graveyard: 3}, bob: {graveyard: 0}}
