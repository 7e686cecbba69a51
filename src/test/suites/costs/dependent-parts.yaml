suite: A part of a cost that depends on how another is paid
cards:
  - name: Second Chance Shrine
    mana_cost: "{4}"
    type_line: Enchantment
    oracle_text: "Exile a creature card from your graveyard and pay its mana cost: Create a token that's a copy of that card."
  - {name: Small Elk, mana_cost: "{1}{G}", type_line: Creature — Elk, power: "2", toughness: "2"}
  - {name: Great Elk, mana_cost: "{4}{G}", type_line: Creature — Elk, power: "5", toughness: "5"}
scenarios:
  - name: the mana cost is that of the card that is exiled
    given:
      alice: {battlefield: [Second Chance Shrine, 2 Forest], graveyard: [Great Elk, Small Elk]}
    steps:
      - {activate: Second Chance Shrine, answers: [{choose: [Small Elk]}]}
      - resolve: all
      - expect:
          alice: {graveyard: [Great Elk], exile: [Small Elk]}
          objects: [{card: Small Elk, in: battlefield, pt: 2/2}, {card: Forest, tapped: true, count: 2}]

  - name: it cannot be paid with too little mana
    given:
      alice: {battlefield: [Second Chance Shrine, 2 Forest], graveyard: [Great Elk]}
    steps:
      - cannot: {activate: Second Chance Shrine}
