suite: A choice of costs as an effect resolves
cards:
  - {name: Small Toll, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Target player loses 3 life unless they pay {B} or {3}."}
scenarios:
  - name: only a cost that can be paid may be chosen
    cites: [608.2d, '118.3']
    given: {alice: {battlefield: [3 Mountain], hand: [Small Toll]}, bob: {battlefield: [3 Forest]}}
    steps:
      - {cast: Small Toll, targets: [bob]}
      - {resolve: all, answers: [{may: yes}]}
      - expect: {bob: {life: 20}, objects: [{card: Forest, tapped: true, count: 3}, {card: Mountain, tapped: true, count: 0}]}
