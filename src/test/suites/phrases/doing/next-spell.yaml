suite: The next spell that is cast
cards:
  - {name: Head Start, mana_cost: "{0}", type_line: Instant, oracle_text: "The next creature spell you cast this turn costs {1} less to cast."}
  - {name: Sure Hand, mana_cost: "{0}", type_line: Instant, oracle_text: The next instant or sorcery spell you cast this turn can't be countered.}
  - {name: Refuse, mana_cost: "{0}", type_line: Instant, oracle_text: Counter target spell.}
scenarios:
  - name: a reduction waits for a spell of its kind, and serves once
    cites: [611.2f]
    given:
      alice: {battlefield: [2 Forest, Mountain], hand: [Head Start, Shock, 2 Grizzly Bears]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cast: Head Start
      - resolve: all
      - {cast: Shock, targets: [bob]}
      - resolve: all
      - cast: Grizzly Bears
      - resolve: all
      - cannot: {cast: Grizzly Bears}

  - name: only the next spell cannot be countered
    cites: [611.2f]
    given: {alice: {battlefield: [2 Mountain], hand: [Sure Hand, 2 Shock]}, bob: {hand: [2 Refuse]}}
    steps:
      - cast: Sure Hand
      - resolve: all
      - {cast: Shock, targets: [bob]}
      - {cast: Refuse, by: bob, targets: [Shock]}
      - resolve: all
      - {cast: Shock, targets: [bob]}
      - {cast: Refuse, by: bob, targets: [Shock]}
      - resolve: all
      - expect: {bob: {life: 18}}
