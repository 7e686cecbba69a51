suite: What depends on how a part of a cost is paid
cards:
  - name: Second Chance Shrine
    mana_cost: "{4}"
    type_line: Enchantment
    oracle_text: "Exile a creature card from your graveyard and pay its mana cost: Create a token that's a copy of that card."
  - {name: Small Elk, mana_cost: "{1}{G}", type_line: Creature — Elk, power: "2", toughness: "2"}
  - {name: Great Elk, mana_cost: "{4}{G}", type_line: Creature — Elk, power: "5", toughness: "5"}
  - name: Old Granary
    type_line: Land
    oracle_text: "{T}, Remove any number of storage counters from this land: Add {G} for each storage counter removed this way."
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

  - name: a payment finds mana whose amount is chosen in its cost
    given:
      alice: {battlefield: [{card: Old Granary, counters: {storage: 2}}], hand: [Small Elk, Great Elk]}
    steps:
      - cannot: {cast: Great Elk}
      - can: {cast: Small Elk}
