suite: Mana burn
rules: [mana-burn.drl]
cards:
  - name: Green Cistern
    mana_cost: "{2}"
    type_line: Artifact
    oracle_text: You don't lose unspent green mana as steps and phases end.
scenarios:
  - name: each player loses 1 life for each mana that they lose
    given:
      alice: {battlefield: [3 Forest], hand: [Grizzly Bears]}
      bob: {pool: UU}
    steps:
      - tap: Forest
      - tap: Forest
      - tap: Forest
      - cast: Grizzly Bears
      - resolve: all
      - expect: {alice: {life: 20, pool: G}}
      - goto: end
      - expect: {alice: {life: 19, pool: none}, bob: {life: 18, pool: none}}

  - name: mana that an effect keeps does not burn
    given:
      alice: {battlefield: [Green Cistern], pool: GGR}
    steps:
      - goto: end
      - expect: {alice: {life: 19, pool: GG}}

  - name: it can lose the game
    given:
      alice: {life: 2, pool: RR}
    steps:
      - goto: begin-combat
      - expect: {alice: {lost: true}}
