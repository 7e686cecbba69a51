suite: Creating tokens
cards:
  - {name: Nest, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Create two tapped 1/1 black and green Pest creature tokens with \"When this token dies, you gain 1 life.\""}
  - {name: Captain, mana_cost: "{W}", type_line: Creature — Soldier, power: 2, toughness: 2, oracle_text: "Whenever this creature attacks, create a 1/1 white Soldier creature token that's tapped and attacking."}
  - {name: Mold, mana_cost: "{X}", type_line: Sorcery, oracle_text: Create an X/X green Ooze creature token and a Food token.}
scenarios:
  - name: colors, a status and an ability in quotation marks
    cites: [111.3, 111.4]
    given: {alice: {hand: [Nest]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Nest
      - resolve: all
      - expect: {objects: [{card: Pest, is: [black, green], tapped: true, count: 2}]}
      - {move: [Pest], to: graveyard}
      - resolve: all
      - expect: {alice: {life: 21}}

  - name: a token that enters attacking
    cites: [508.4]
    given: {alice: {battlefield: [Captain]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - attack: [Captain]
      - goto: main2
      - expect: {bob: {life: 17}}

  - name: a size of X, and a predefined token
    cites: [111.10b, 107.3a]
    given: {alice: {battlefield: [3 Forest], hand: [Mold]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Mold, x: 3}
      - resolve: all
      - expect: {objects: [{card: Ooze, pt: 3/3}, {card: Food, is: Artifact}]}
