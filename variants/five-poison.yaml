suite: Five poison counters lose
rules: [five-poison.drl]
cards:
  - {name: Blight Rat, mana_cost: "{B}", type_line: Creature — Rat, power: "1", toughness: "1", oracle_text: Infect}
  - name: Watchful Idol
    mana_cost: "{7}"
    type_line: Artifact
    oracle_text: You can't lose the game and your opponents can't win the game.
scenarios:
  - name: the fifth counter loses the game, and the fourth does not
    given:
      alice: {battlefield: [Blight Rat]}
      bob: {counters: {poison: 3}}
    steps:
      - attack: [Blight Rat]
      - goto: main2
      - expect: {bob: {counters: {poison: 4}, lost: false}}
      - goto: {turn: 3, step: main1}
      - attack: [Blight Rat]
      - goto: damage
      - expect: {bob: {lost: true}, alice: {won: true}}

  - name: it is checked before anyone gets priority, for all players at once
    players: [alice, bob, carol]
    given:
      bob: {counters: {poison: 5}}
      carol: {counters: {poison: 6}}
    steps:
      - expect: {bob: {lost: true}, carol: {lost: true}, alice: {won: true}}

  - name: a player who can't lose does so as soon as that ends
    given:
      bob: {counters: {poison: 5}, battlefield: [Watchful Idol]}
    steps:
      - goto: main2
      - expect: {bob: {lost: false}}
      - {move: [Watchful Idol], to: graveyard}
      - expect: {bob: {lost: true}}
