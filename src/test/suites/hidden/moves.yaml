suite: Cards that go out of sight
rules: [cards.drl]
scenarios:
  - name: a creature that everyone saw goes to its owner's hand
    cites: ["400.2"]
    given:
      alice: {hand: [Send Home]}
      bob: {battlefield: [Grizzly Bears, Hill Giant], hand: [Forest]}
    steps:
      - {cast: Send Home, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {bob: {hand: [Forest, Grizzly Bears], battlefield: [Hill Giant]}}

  - name: a card that was looked at is drawn
    cites: ["401.2"]
    given:
      alice: {hand: [Foresee and Take], library: [Forest, Island]}
    steps:
      - cast: Foresee and Take
      - {resolve: all, answers: [{choose: []}]}
      - expect: {alice: {hand: [Forest], library: [Island]}}
