suite: "Format: triggers in steps without priority"
rules: [props.drl]
cards:
  - {name: Tithe Box, type_line: Artifact, oracle_text: "Whenever you discard a card, you gain 1 life."}
  - {name: Urn, type_line: Artifact, oracle_text: "Whenever a creature dies, you gain 2 life."}
  - {name: Spring, type_line: Artifact, oracle_text: "Whenever this artifact becomes untapped, you gain 3 life."}
  - {name: Swell, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature gets +3/+3 until end of turn.}
  - {name: Wilt, mana_cost: "{0}", type_line: Instant, oracle_text: Put two -1/-1 counters on target creature.}
scenarios:
  - name: resolve takes up a trigger of the discard in cleanup
    cites: [514.3a]
    given: {alice: {battlefield: [Tithe Box], hand: [8 Forest]}}
    steps:
      - goto: cleanup
      - resolve: all
      - expect: {turn: 1, step: cleanup, alice: {life: 21}}
  - name: and one that comes of a state-based action there
    cites: [514.3a]
    given: {alice: {battlefield: [Urn, Cub], hand: [Swell, Wilt]}}
    steps:
      - {cast: Wilt, targets: [Cub]}
      - {cast: Swell, targets: [Cub]}
      - goto: cleanup
      - resolve: 1
      - expect: {turn: 1, step: cleanup, alice: {life: 22, graveyard: {Cub: 1}}}
  - name: and one of the untap step, in the upkeep
    cites: [502.4]
    given: {bob: {battlefield: [{card: Spring, tapped: true}]}}
    steps:
      - goto: {turn: 2, step: untap}
      - resolve: all
      - expect: {step: upkeep, bob: {life: 23}}
  - name: with nothing waiting the game stays where it is
    given: {alice: {battlefield: [Tithe Box], hand: [7 Forest]}}
    steps:
      - goto: cleanup
      - resolve: all
      - expect: {turn: 1, step: cleanup, alice: {life: 20}}
      - goto: untap
      - resolve: all
      - expect: {turn: 2, step: untap}
