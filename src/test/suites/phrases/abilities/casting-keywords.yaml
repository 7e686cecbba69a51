suite: Keywords of casting
cards:
  - {name: Ember Thought, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Replicate {1}\nYou gain 2 life."}
  - {name: Show Off, mana_cost: "{4}{R}", type_line: Sorcery, oracle_text: "Spectacle {R}\nDraw a card."}
  - {name: Big Frame, mana_cost: "{7}", type_line: Artifact Creature — Construct, power: 7, toughness: 7, oracle_text: "Prototype {R} — 1/2"}
scenarios:
  - name: replicate makes a copy for each payment
    cites: [702.56a]
    given: {alice: {battlefield: [2 Wastes], hand: [Ember Thought]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Ember Thought, with: [replicate, replicate]}
      - resolve: all
      - expect: {alice: {life: 26}}

  - name: spectacle needs an opponent to have lost life
    cites: [702.137a]
    given: {alice: {battlefield: [3 Mountain], hand: [Show Off, 2 Shock]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Shock, targets: [alice]}
      - resolve: all
      - cannot: {cast: Show Off}
      - {cast: Shock, targets: [bob]}
      - resolve: all
      - can: {cast: Show Off, with: [spectacle]}

  - name: a prototype has its own cost, color and size until it leaves
    cites: [702.160a]
    given: {alice: {battlefield: [Mountain], hand: [Big Frame]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Big Frame, with: [prototype]}
      - resolve: all
      - expect: {objects: [{card: Big Frame, pt: 1/2, is: red, mana-value: 1}]}
      - {move: [Big Frame], to: graveyard}
      - expect: {objects: [{card: Big Frame, in: graveyard, is: colorless, mana-value: 7}]}
