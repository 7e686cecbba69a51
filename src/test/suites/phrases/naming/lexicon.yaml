suite: Numbers, counters and names
cards:
  - {name: Long Feast, mana_cost: "{0}", type_line: Sorcery, oracle_text: Target player mills thirteen cards.}
  - {name: Odd Brand, mana_cost: "{0}", type_line: Sorcery, oracle_text: Put two +1/+0 counters and an oil counter on target creature.}
  - {name: Pack Call, mana_cost: "{0}", type_line: Sorcery, oracle_text: You gain 1 life for each card named Pack Call in your graveyard.}
scenarios:
  - name: a number in words
    cites: [701.17a]
    given: {alice: {hand: [Long Feast]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Long Feast, targets: [bob]}
      - resolve: all
      - expect: {bob: {graveyard: 13}}

  - name: kinds of counters
    cites: [122.1a]
    given: {alice: {hand: [Odd Brand]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Odd Brand, targets: [Gray Ogre]}
      - resolve: all
      - expect: {objects: [{card: Gray Ogre, pt: 4/2, counters: {oil: 1}}]}

  - name: after "named", a card's own name means any card of that name
    cites: [201.2]
    given: {alice: {graveyard: [2 Pack Call, Shock], hand: [Pack Call]}, bob: {graveyard: [Pack Call]}}
    steps:
      - cast: Pack Call
      - resolve: all
      - expect: {alice: {life: 22}}
