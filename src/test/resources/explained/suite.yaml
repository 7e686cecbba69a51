suite: Scenarios to explain
rules: [cards.drl]
scenarios:
  - name: doublers
    cites: [603.2d]
    given:
      alice: {battlefield: [Soul Warden, Panharmonicon, Teysa Karlov], hand: [Ornithopter]}
      bob: {battlefield: [Gandalf the White]}
    steps:
      - cast: Ornithopter
      - resolve: all
      - expect: {alice: {life: 22}}

  - name: echo
    given:
      alice: {battlefield: [Soul Warden, Echo Stone, {card: Echo Stone, tapped: true}], hand: [Ornithopter, Grizzly Bears]}
    steps:
      - {move: [Ornithopter, Grizzly Bears], to: battlefield}
      - resolve: all
      - expect: {alice: {life: 23}}

  - name: suppressed
    given:
      alice: {battlefield: [Soul Warden, Torpor Orb], hand: [Ornithopter]}
    steps:
      - cast: Ornithopter
      - resolve: all

  - name: replaced
    given:
      alice: {battlefield: [Rest in Peace, Mountain], hand: [Shock]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - {cast: Shock, targets: [Grizzly Bears]}
      - resolve: all

  - name: modes
    given:
      alice: {battlefield: [Gala Greeters], hand: [2 Ornithopter]}
    steps:
      - {move: [2 Ornithopter], to: battlefield, answers: [{mode: 3}, {mode: 1}]}
      - resolve: all

  - name: could produce
    given:
      alice: {battlefield: [Exotic Orchard]}
      bob: {battlefield: [Forest, Contamination]}
    steps:
      - expect: {objects: [{card: Exotic Orchard, could-produce: B}]}

  - name: refused
    given:
      alice: {battlefield: [{card: Llanowar Elves, sick: true}]}
    steps:
      - cannot: {tap: Llanowar Elves}

  - name: wrong
    given:
      alice: {battlefield: [Soul Warden, Teysa Karlov, 2 Forest], hand: [Grizzly Bears]}
    steps:
      - cast: Grizzly Bears
      - resolve: all
      - expect: {alice: {life: 22}}

  - name: open
    given:
      alice: {battlefield: [Gala Greeters], hand: [2 Ornithopter]}
    steps:
      - {move: [2 Ornithopter], to: battlefield}
      - resolve: all

  - name: any target
    given:
      alice: {battlefield: [Mountain], hand: [Shock]}
      bob: {battlefield: [2 Grizzly Bears]}
    steps:
      - cast: Shock
      - resolve: all
      - expect: {alice: {life: 0}}
