suite: A question put twice is answered as the game then is
rules: [conditions.drl]
scenarios:
  - name: a pattern sees a change since the same attempt was last allowed
    given:
      alice: {battlefield: [Fat Purse, Tonic], hand: [Ornithopter]}
    steps:
      - can: {cast: Ornithopter}
      - activate: Tonic
      - resolve: all
      - cannot: {cast: Ornithopter}

  - name: a condition that asks the game sees a change since the same attempt was last allowed
    given:
      alice: {battlefield: [Thin Purse, Tonic], hand: [Ornithopter]}
    steps:
      - can: {cast: Ornithopter}
      - activate: Tonic
      - resolve: all
      - cannot: {cast: Ornithopter}
