suite: Real cards on what cannot happen, and on what lasts past the turn
scenarios:
  - name: what wears Assault Suit is not sacrificed to a cost
    cites: [614.17b]
    given: {alice: {battlefield: [3 Swamp, Assault Suit, Hill Giant, Grizzly Bears, Ashnod's Altar]}}
    steps:
      - {activate: Assault Suit, targets: [Hill Giant], pay: [3 Swamp]}
      - resolve: all
      - activate: Ashnod's Altar
      - cannot: {activate: Ashnod's Altar}
      - expect: {alice: {battlefield: {Hill Giant: 1, Grizzly Bears: 0}}}

  - name: Tatterkite cannot pay for Scarscale Ritual
    cites: [614.17b]
    given: {alice: {battlefield: [2 Swamp, Tatterkite], hand: [Scarscale Ritual]}, bob: {battlefield: [Hill Giant]}}
    steps:
      - cannot: {cast: Scarscale Ritual}

  - name: what Release to the Wind exiled is cast in its owner's turn
    cites: [608.2h]
    given: {alice: {battlefield: [3 Island], hand: [Release to the Wind]}, bob: {battlefield: [Hill Giant, Gray Ogre], library: [Forest]}}
    steps:
      - {cast: Release to the Wind, targets: [Hill Giant]}
      - resolve: all
      - goto: {turn: 2, step: main1}
      - can: {cast: Hill Giant, with: [alternative]}
