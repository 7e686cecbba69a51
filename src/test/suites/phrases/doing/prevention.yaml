suite: Preventing and redirecting damage
cards:
  - {name: Salve, mana_cost: "{0}", type_line: Instant, oracle_text: Prevent the next 3 damage that would be dealt to any target this turn.}
  - {name: Mist, mana_cost: "{0}", type_line: Instant, oracle_text: Prevent all combat damage that would be dealt this turn.}
  - {name: Bodyguard, mana_cost: "{W}", type_line: Creature — Soldier, power: 1, toughness: 4, oracle_text: All damage that would be dealt to you is dealt to this creature instead.}
scenarios:
  - name: a shield is used up point by point
    cites: [615.7]
    given: {alice: {battlefield: [2 Mountain], hand: [Salve, 2 Shock]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Shock, targets: [bob]}
      - {cast: Shock, targets: [bob]}
      - {cast: Salve, targets: [bob]}
      - resolve: all
      - expect: {bob: {life: 19}}

  - name: only combat damage is prevented
    cites: [615.1a]
    given: {alice: {battlefield: [Mountain, Hill Giant], hand: [Mist, Shock]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - attack: [Hill Giant]
      - {cast: Shock, targets: [bob]}
      - cast: Mist
      - goto: main2
      - expect: {bob: {life: 18}}

  - name: damage is redirected
    cites: [614.9]
    given: {alice: {battlefield: [Mountain], hand: [Shock]}, bob: {battlefield: [Gray Ogre, Bodyguard]}}
    steps:
      - {cast: Shock, targets: [bob]}
      - resolve: all
      - expect: {bob: {life: 20}, objects: [{card: Bodyguard, damage: 2}]}
