suite: Commander
rules: [props.drl]
scenarios:
  - name: each casting from the command zone makes the next cost two more
    cites: [903.8, 903.9a]
    given:
      alice:
        battlefield: [4 Forest, Banner]
        command: [{card: General, commander: true}, {card: Deputy, commander: true}]
    steps:
      - cast: General
      - resolve: all
      - {move: [General], to: graveyard, answers: [{may: yes}]}
      - expect: {alice: {command: [General, Deputy]}}
      - can: {cast: Deputy, pay: [Forest]}
      - cannot: {cast: General, pay: [2 Forest]}
      - cast: General
      - resolve: all
      - activate: Banner
      - resolve: all
      - expect: {alice: {life: 22}, objects: [{card: Forest, tapped: true, count: 4}, {card: General, pt: 7/8}]}

  - name: from the hand there is no tax, and the casting is not counted
    cites: [903.8, 903.9b]
    given: {alice: {battlefield: [4 Forest, {card: General, commander: true, times-cast: 1}]}}
    steps:
      - {move: [General], to: hand, answers: [{may: no}]}
      - {cast: General, pay: [Forest]}
      - resolve: all
      - {move: [General], to: library, answers: [{may: yes}]}
      - expect: {alice: {command: [General], library: 40}}
      - can: {cast: General}

  - name: only its owner casts a commander, and only a commander is cast from there
    cites: [903.8]
    given: {alice: {battlefield: [Forest], command: [Deputy]}, bob: {command: [{card: General, commander: true}]}}
    steps:
      - cannot: {cast: General, because: 601.3, by: alice}
      - cannot: {cast: Deputy, because: 601.3}

  - name: a commander does die, and its owner is asked once
    cites: [903.9a, 704.6d]
    given: {alice: {battlefield: [Mourner, {card: General, commander: true, owner: bob}]}}
    steps:
      - {move: [General], to: graveyard, answers: [{may: no, by: bob}]}
      - resolve: all
      - expect: {alice: {life: 21}, bob: {graveyard: [General]}}
      - {move: [General], to: exile}
      - expect: {bob: {command: [General]}}

  - name: 21 combat damage from one commander loses, but not from two
    cites: [903.10a, 704.6c]
    players: [alice, bob, carol]
    given:
      alice: {battlefield: [{card: General, commander: true}, {card: Deputy, commander: true}, Hill Giant]}
      bob: {life: 40, commander-damage: {General: 14}}
      carol: {life: 40, commander-damage: {General: 14, Deputy: 13}}
    steps:
      - attack: [{with: General, at: bob}, {with: Deputy, at: carol}, {with: Hill Giant, at: carol}]
      - goto: main2
      - expect: {bob: {lost: true}, carol: {lost: false, life: 30, commander-damage: {General: 14, Deputy: 20}}}
