suite: Reductions and minimums apply to hybrid and Phyrexian symbols as they are announced
cards:
  - {name: Patchwork King, mana_cost: "{2/W}{2/U}{2/B}", type_line: Artifact Creature — Scarecrow, power: 3, toughness: 3}
  - {name: Dear Idol, mana_cost: "{2/B}{2/B}", type_line: Artifact}
  - {name: Oil Hound, mana_cost: "{1}{B/P}{B/P}", type_line: Artifact Creature — Dog, power: 3, toughness: 3}
  - {name: Tinker, mana_cost: "{1}", type_line: Creature — Gnome, power: 1, toughness: 1, oracle_text: "Artifact spells you cast cost {1} less to cast."}
  - {name: Toll Sphere, mana_cost: "{3}", type_line: Artifact, oracle_text: "As long as this artifact is untapped, each spell that would cost less than three mana to cast costs three mana to cast."}
scenarios:
  - name: the reduction comes off whichever symbol is paid as generic mana
    cites: [601.2b, 601.2f]
    given: {alice: {battlefield: [2 Tinker, Plains, Island], hand: [Patchwork King]}, bob: {battlefield: [Swamp]}}
    steps:
      - cannot: {cast: Patchwork King, pay: [Plains]}
      - cast: Patchwork King
      - expect: {stack: 1, objects: [{card: Plains, tapped: true}, {card: Island, tapped: true}]}

  - name: a reduction takes nothing off a symbol that is paid with its color
    cites: [118.7a]
    given: {alice: {battlefield: [Tinker, Plains, Island], hand: [Patchwork King]}}
    steps:
      - cannot: {cast: Patchwork King}

  - name: life paid for Phyrexian symbols does not count towards a minimum of mana
    cites: [601.2f, 107.4f]
    given: {alice: {battlefield: [4 Mountain], hand: [2 Oil Hound]}, bob: {battlefield: [Toll Sphere]}}
    steps:
      - {cast: Oil Hound, life: 2}
      - resolve: all
      - expect: {alice: {life: 16}, objects: [{card: Mountain, tapped: true, count: 3}]}
      - cannot: {cast: Oil Hound}

  - name: generic halves count towards a minimum of mana
    cites: [601.2b, 601.2f]
    given: {alice: {battlefield: [Swamp, 2 Mountain], hand: [Dear Idol]}, bob: {battlefield: [Toll Sphere]}}
    steps:
      - cannot: {cast: Dear Idol, pay: [Swamp, Mountain]}
      - cast: Dear Idol
      - expect: {stack: 1, objects: [{card: Mountain, tapped: true, count: 2}]}
