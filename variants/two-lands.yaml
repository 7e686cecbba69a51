suite: Two lands a turn
rules: [two-lands.drl]
scenarios:
  - name: each player plays two lands in their turn, and not a third
    given:
      alice: {hand: [3 Forest]}
      bob: {hand: [3 Island]}
    steps:
      - play: Forest
      - play: Forest
      - cannot: {play: Forest, because: 305.2}
      - goto: {turn: 2, step: main1}
      - play: Island
      - play: Island
      - cannot: {play: Island, because: 305.2}
      - expect: {alice: {battlefield: 2}, bob: {battlefield: 2}}

  - name: Exploration adds a third
    given:
      alice: {battlefield: [Exploration], hand: [4 Forest]}
    steps:
      - play: Forest
      - play: Forest
      - play: Forest
      - cannot: {play: Forest, because: 305.2}
