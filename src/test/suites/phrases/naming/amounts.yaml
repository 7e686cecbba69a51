suite: Numbers that are counted or measured
cards:
  - {name: Green Rite, mana_cost: "{0}", type_line: Sorcery, oracle_text: You gain life equal to your devotion to green.}
  - {name: Land Rite, mana_cost: "{0}", type_line: Sorcery, oracle_text: You gain 2 life for each basic land type among lands you control.}
  - {name: Last Meal, mana_cost: "{0}", type_line: Sorcery, oracle_text: Destroy target creature. You gain life equal to its toughness.}
scenarios:
  - name: devotion counts symbols on one's own permanents
    cites: [700.5]
    given:
      alice: {battlefield: [Craw Wurm, Grizzly Bears, Forest], hand: [Green Rite]}
      bob: {battlefield: [Llanowar Elves]}
    steps:
      - cast: Green Rite
      - resolve: all
      - expect: {alice: {life: 23}}

  - name: each basic land type counts once
    cites: [305.6]
    given: {alice: {battlefield: [2 Forest, Island, Wastes], hand: [Land Rite]}, bob: {battlefield: [Swamp]}}
    steps:
      - cast: Land Rite
      - resolve: all
      - expect: {alice: {life: 24}}

  - name: a creature that has gone is measured as it last was
    cites: [608.2h]
    given: {alice: {hand: [Last Meal]}, bob: {battlefield: [Gray Ogre, {card: Craw Wurm, counters: {+1/+1: 1}}]}}
    steps:
      - {cast: Last Meal, targets: [Craw Wurm]}
      - resolve: all
      - expect: {alice: {life: 25}}
