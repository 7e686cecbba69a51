suite: The tap and untap symbols
scenarios:
  - name: "{T} taps the permanent, and cannot be paid twice"
    cites: [107.5]
    given:
      alice: {battlefield: [Llanowar Elves, Forest]}
    steps:
      - tap: Llanowar Elves
      - expect: {objects: [{card: Llanowar Elves, tapped: true}, {card: Forest, tapped: false}]}
      - cannot: {tap: Llanowar Elves, because: 107.5}

  - name: a new creature cannot pay {T} until its controller's next turn begins
    cites: [107.5, 302.6]
    given:
      alice: {pool: G, hand: [Llanowar Elves]}
    steps:
      - cast: Llanowar Elves
      - resolve: all
      - cannot: {tap: Llanowar Elves, because: 302.6}
      - goto: {turn: 2, step: main1}
      - cannot: {tap: Llanowar Elves, by: alice, because: 302.6}
      - goto: {turn: 3, step: upkeep}
      - can: {tap: Llanowar Elves}

  - name: a new permanent that is no creature may pay {T} at once
    cites: [107.5, 302.6]
    given:
      alice: {hand: [Lotus Petal, Forest]}
    steps:
      - play: Forest
      - cast: Lotus Petal
      - resolve: all
      - can: {tap: Forest}
      - can: {tap: Lotus Petal}

  - name: a land that is a creature waits too
    cites: [107.5, 302.6]
    given:
      alice: {hand: [Dryad Arbor, Llanowar Elves]}
    steps:
      - play: Dryad Arbor
      - cannot: {tap: Dryad Arbor, because: 302.6}
      - cannot: {cast: Llanowar Elves}

  - name: a change of control renews the wait for {T}, even there and back
    cites: [107.5, 302.6]
    given:
      alice: {battlefield: [Llanowar Elves]}
    steps:
      - give: Llanowar Elves
        to: bob
      - cannot: {tap: Llanowar Elves, by: bob, because: 302.6}
      - give: Llanowar Elves
        to: alice
      - cannot: {tap: Llanowar Elves, because: 302.6}

  - name: haste lifts the wait for {T}
    cites: [107.5, 702.10c]
    given:
      alice: {pool: RRR, hand: [Act of Treason]}
      bob: {battlefield: [{card: Llanowar Elves, tapped: true}]}
    steps:
      - cast: Act of Treason
        targets: [Llanowar Elves]
      - resolve: all
      - tap: Llanowar Elves
      - expect: {alice: {pool: G}}

  - name: "{Q} untaps the permanent, and cannot be paid twice"
    cites: [107.6]
    given:
      alice:
        battlefield: [{card: Order of Whiteclay, tapped: true}, 6 Plains]
        graveyard: [Grizzly Bears, Gray Ogre]
    steps:
      - activate: Order of Whiteclay
        targets: [Grizzly Bears]
      - expect: {objects: [{card: Order of Whiteclay, tapped: false}]}
      - resolve: all
      - expect: {battlefield: {Grizzly Bears: 1}}
      - cannot: {activate: Order of Whiteclay, because: 107.6}

  - name: a new creature cannot pay {Q}
    cites: [107.6, 302.6]
    given:
      alice: {battlefield: [{card: Pili-Pala, tapped: true, sick: true}, 2 Wastes]}
    steps:
      - cannot: {activate: Pili-Pala, because: 302.6}

  - name: a change of control renews the wait for {Q}
    cites: [107.6, 302.6]
    given:
      alice: {pool: CC}
      bob: {pool: CC, battlefield: [{card: Pili-Pala, tapped: true}]}
    steps:
      - can: {activate: Pili-Pala, by: bob}
      - give: Pili-Pala
        to: alice
      - cannot: {activate: Pili-Pala, because: 302.6}

  - name: haste lifts the wait for {Q} and {T}, so Ashaya's Pili-Pala pays both
    cites: [107.6, 702.10c]
    given:
      alice: {pool: RRRR, battlefield: ["Ashaya, Soul of the Wild"], hand: [Act of Treason]}
      bob: {battlefield: [Pili-Pala]}
    steps:
      - cast: Act of Treason
        targets: [Pili-Pala]
      - resolve: all
      - cannot: {activate: Pili-Pala, ability: "{Q}", because: 107.6}
      - tap: Pili-Pala
        ability: "{T}"
      - activate: Pili-Pala
        ability: "{Q}"
        answers: [{choose: white}]
      - expect: {alice: {pool: W}, objects: [{card: Pili-Pala, tapped: false}]}

  - name: an ability with neither symbol does not wait
    cites: [302.6]
    given:
      alice: {battlefield: [{card: Walking Ballista, sick: true, tapped: true, counters: {+1/+1: 2}}]}
    steps:
      - activate: Walking Ballista
        ability: Remove
        targets: [bob]
      - resolve: all
      - expect: {bob: {life: 19}}
