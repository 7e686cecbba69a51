suite: What real cards say that a permanent is as it comes to be
scenarios:
  - name: Cyber Conversion does nothing to a double-faced creature
    cites: [712.16, 708.2]
    given: {alice: {hand: [Cyber Conversion], pool: UU}, bob: {battlefield: [Gatstaf Shepherd, Gray Ogre]}}
    steps:
      - {cast: Cyber Conversion, targets: [Gatstaf Shepherd]}
      - resolve: all
      - expect: {objects: [{card: Gatstaf Shepherd, is: Human, is-not: Artifact}]}

  - name: Hellcat returns with haste alone
    cites: [611.2e]
    given: {alice: {battlefield: [{card: "Hellcat, Undying Vigilante", as: hellcat}, Gray Ogre]}}
    steps:
      - {move: hellcat, to: graveyard}
      - resolve: all
      - expect: {objects: [{card: hellcat, pt: 3/3, has: haste}, {card: Gray Ogre, lacks: haste}]}
      - {move: hellcat, to: graveyard}
      - resolve: all
      - expect: {objects: [{card: hellcat, in: graveyard}]}
