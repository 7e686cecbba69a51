suite: Tapping for mana
scenarios:
  - name: a creature's mana ability with {T} taps it for mana
    cites: [106.12]
    given:
      alice: {battlefield: [Mana Reflection, Llanowar Elves]}
    steps:
      - tap: Llanowar Elves
      - expect: {alice: {pool: GG}}

  - name: so does one that also sacrifices the permanent
    cites: [106.12]
    given:
      alice: {battlefield: [Mana Reflection, Lotus Petal]}
    steps:
      - tap: Lotus Petal
        mana: U
      - expect: {alice: {pool: UU, graveyard: [Lotus Petal]}}

  - name: a mana ability without {T} does not
    cites: [106.12]
    given:
      alice: {battlefield: [Mana Reflection, Forsaken Monument, Ashnod's Altar, Grizzly Bears]}
    steps:
      - activate: Ashnod's Altar
      - expect: {alice: {pool: CC}}

  - name: tapping permanents as a cost is not the tap symbol
    cites: [106.12]
    given:
      alice: {battlefield: [Mana Reflection, Heritage Druid, 2 Llanowar Elves]}
    steps:
      - activate: Heritage Druid
      - expect:
          alice: {pool: GGG}
          objects: [{is: Elf, tapped: true, count: 3}]

  - name: nor is the untap symbol
    cites: [106.12, 107.6]
    given:
      alice: {pool: CC, battlefield: [Mana Reflection, {card: Pili-Pala, tapped: true}]}
    steps:
      - activate: Pili-Pala
        answers: [{choose: red}]
      - expect: {alice: {pool: R}}

  - name: an ability with a target is no mana ability
    cites: [106.12, 605.1a]
    given:
      alice: {battlefield: [Mana Reflection, Deathrite Shaman], graveyard: [Forest]}
    steps:
      - activate: Deathrite Shaman
        ability: land card
        targets: [Forest]
      - expect: {stack: 1, alice: {pool: none}}
      - resolve: all
        answers: [{choose: blue}]
      - expect: {alice: {pool: U, exile: [Forest]}}

  - name: nor is one whose cost moves a card from a library
    cites: [106.12, 605.1a]
    given:
      alice: {battlefield: [Mana Reflection, Forsaken Monument, Millikin]}
    steps:
      - activate: Millikin
      - expect: {stack: 1, alice: {pool: none, graveyard: 1}}
      - resolve: all
      - expect: {alice: {pool: C}}

  - name: a land tapped for mana triggers Manabarbs, and an Elf does not
    cites: [106.12a]
    given:
      alice: {battlefield: [Forest, Llanowar Elves]}
      bob: {battlefield: [Manabarbs]}
    steps:
      - tap: Llanowar Elves
      - expect: {stack: 0}
      - tap: Forest
      - resolve: all
      - expect: {alice: {life: 19}, bob: {life: 20}}

  - name: a land that makes no mana triggers nothing
    cites: [106.12a]
    given:
      alice: {battlefield: [Gaea's Cradle, {card: Wild Growth, attached-to: Gaea's Cradle}, Manabarbs]}
    steps:
      - tap: Gaea's Cradle
      - expect: {stack: 0, alice: {pool: none}}

  - name: a trigger on one type of mana needs that type
    cites: [106.12a]
    given:
      alice: {battlefield: [Forsaken Monument, Wastes, Forest]}
    steps:
      - tap: Forest
      - expect: {alice: {pool: G}}
      - tap: Wastes
      - expect: {alice: {pool: GCC}, stack: 0}

  - name: the trigger sees the type that replacement left
    cites: [106.12a, 106.12b]
    given:
      alice: {battlefield: [Forsaken Monument, Forest]}
      bob: {battlefield: [Ritual of Subdual]}
    steps:
      - tap: Forest
      - expect: {alice: {pool: CC}}

  - name: the trigger does not see the type that was replaced
    cites: [106.12a, 106.12b]
    given:
      answers: [{choose: green}]
      alice: {battlefield: [Gauntlet of Power, Contamination, Forest]}
    steps:
      - tap: Forest
      - expect: {alice: {pool: B}}

  - name: Mana Flare follows the replaced type, and Wild Growth keeps its own
    cites: [106.12a, 605.4a]
    given:
      alice: {battlefield: [Island, {card: Wild Growth, attached-to: Island}]}
      bob: {battlefield: [Contamination, Mana Flare]}
    steps:
      - tap: Island
      - expect: {alice: {pool: BBG}, bob: {pool: none}, stack: 0}

  - name: Contamination replaces both type and amount, for lands only
    cites: [106.12b]
    given:
      alice: {battlefield: [Gaea's Cradle, Llanowar Elves, 2 Grizzly Bears]}
      bob: {battlefield: [Contamination]}
    steps:
      - tap: Gaea's Cradle
      - tap: Llanowar Elves
      - expect: {alice: {pool: BG}}

  - name: Damping Sphere applies to two mana and not to one
    cites: [106.12b]
    given:
      alice: {battlefield: [Gaea's Cradle, 2 Grizzly Bears, Island, Damping Sphere]}
    steps:
      - tap: Island
      - tap: Gaea's Cradle
      - expect: {alice: {pool: UC}}

  - name: a triggered bonus does not count towards the amount, and is not doubled
    cites: [106.12b]
    given:
      alice: {battlefield: [Island, {card: Wild Growth, attached-to: Island}, Damping Sphere]}
      bob: {battlefield: [Mana Reflection, Plains, {card: Wild Growth, attached-to: Plains}]}
    steps:
      - tap: Island
      - tap: Plains
        by: bob
      - expect: {alice: {pool: UG}, bob: {pool: CG}}

  - name: the amount is checked again after each replacement
    cites: [106.12b, 616.1f]
    answering: strict
    given:
      alice: {battlefield: [Damping Sphere, Mana Reflection, Forest]}
    steps:
      - tap: Forest
      - expect: {alice: {pool: C}}

  - name: the player may apply the Sphere first and double what is left
    cites: [106.12b, 616.1]
    given:
      alice: {battlefield: [Mana Reflection, Gaea's Cradle, 3 Grizzly Bears]}
      bob: {battlefield: [Damping Sphere]}
    steps:
      - tap: Gaea's Cradle
        answers: [{replace: Damping Sphere, by: alice}]
      - expect: {alice: {pool: CC}}

  - name: or double first and lose it all to the Sphere
    cites: [106.12b, 616.1]
    given:
      alice: {battlefield: [Mana Reflection, Gaea's Cradle, 3 Grizzly Bears]}
      bob: {battlefield: [Damping Sphere]}
    steps:
      - tap: Gaea's Cradle
        answers: [{replace: Mana Reflection, by: alice}]
      - expect: {alice: {pool: C}}

  - name: once Contamination has made it one mana, the Sphere no longer applies
    cites: [106.12b, 616.1f]
    given:
      alice: {battlefield: [Damping Sphere, Contamination, Gaea's Cradle, 2 Grizzly Bears]}
    steps:
      - tap: Gaea's Cradle
        answers: [{replace: Contamination}]
      - expect: {alice: {pool: B}}

  - name: two Mana Reflections apply once each
    cites: [106.12b, 614.5]
    given:
      alice: {battlefield: [2 Mana Reflection, Forest]}
      bob: {battlefield: [Mana Reflection]}
    steps:
      - tap: Forest
      - expect: {alice: {pool: GGGG}}
