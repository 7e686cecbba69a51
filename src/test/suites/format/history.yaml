suite: "Format: what has happened, and what is known"
rules: [props.drl]
cards:
  - {name: Pry, mana_cost: "{0}", type_line: Instant, oracle_text: Target opponent reveals their hand., loyalty: null}
  - {name: Spy, mana_cost: "{0}", type_line: Instant, oracle_text: Look at target player's hand., colors: null}
  - name: Fetch
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: Search your library for a creature card, reveal it, put it into your hand, then shuffle.
  - {name: Ward Off, mana_cost: "{0}", type_line: Instant, oracle_text: Prevent the next 1 damage that would be dealt to any target this turn.}
scenarios:
  - name: damage dealt is what was not prevented, and is kept from turn to turn
    cites: [120.4b, 615.1]
    given:
      alice: {battlefield: [{card: Cub, as: mine}, 2 Mountain], hand: [2 Zap, Ward Off]}
      bob: {battlefield: [{card: Cub, as: theirs}]}
    steps:
      - {cast: Ward Off, targets: [bob]}
      - resolve: all
      - {cast: Zap, targets: [bob]}
      - {cast: Zap, targets: [theirs]}
      - resolve: all
      - can: {attack: [mine]}
      - expect: {damage-dealt: {amount: 3, times: 2}}
      - attack: [mine]
      - goto: {turn: 2}
      - expect:
          damage-dealt:
            - {to: bob, amount: 3, times: 2}
            - {from: Zap, to: bob, amount: 1}
            - {from: mine, combat: true, amount: 2}
            - {combat: false, amount: 3}
            - {to: theirs, amount: 2}
            - {to: mine, times: 0}
  - name: a search reveals and shuffles, and what was scried is lost
    cites: [701.20a, 701.24a]
    given:
      alice: {hand: [Peek, Fetch], library: [Trinket, Prism, Well, Cub, 3 Forest]}
    steps:
      - expect: {alice: {knows: 0, shuffled: 0, revealed: []}}
      - {cast: Peek, answers: [{choose: []}]}
      - resolve: all
      - expect: {alice: {knows: [Trinket, Prism, Well], revealed: 0}, bob: {knows: 0}}
      - cast: Fetch
      - resolve: all
      - expect:
          alice: {shuffled: 1, revealed: [Cub], knows: 0}
          bob: {shuffled: 0, revealed: 0, knows: [Cub]}
  - name: all know a revealed hand, and one a hand that was looked at
    players: [alice, bob, carol]
    given:
      alice: {hand: [Spy, Pry]}
      bob: {hand: [Zap, Cub], battlefield: [{card: Seedling, face-down: true}]}
      carol: {hand: [Dawn]}
    steps:
      - {cast: Spy, targets: [bob]}
      - {cast: Pry, targets: [carol]}
      - resolve: all
      - expect:
          alice: {knows: [Zap, Cub, Dawn]}
          bob: {knows: [Dawn, Seedling], revealed: 0}
          carol: {knows: {Zap: 0, Seedling: 0}, revealed: [Dawn]}
