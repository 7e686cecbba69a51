suite: Drowning
scenarios:
  - name: the fifteenth card loses the game
    given:
      alice: {battlefield: [Brinekin Scout]}
      bob: {graveyard: [14 Forest]}
    steps:
      - attack: [Brinekin Scout]
      - expect: {bob: {lost: false}}
      - resolve: all
      - expect: {bob: {lost: true}, alice: {won: true}}
