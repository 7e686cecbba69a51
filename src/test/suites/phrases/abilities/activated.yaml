suite: Activated and loyalty abilities, and modes
cards:
  - {name: Old Sage, mana_cost: "{2}{U}", type_line: Legendary Planeswalker — Sage, loyalty: 3, oracle_text: "+1: You gain 1 life.\n−X: Draw X cards."}
  - {name: Open Well, mana_cost: "{1}", type_line: Artifact, oracle_text: "{0}: Draw a card. Any player may activate this ability."}
  - {name: Full Menu, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Choose three. You may choose the same mode more than once.\n• You gain 2 life.\n• Draw a card."}
scenarios:
  - name: one loyalty ability a turn, and no more than is there
    cites: [606.3, 606.6]
    given: {alice: {battlefield: [Old Sage]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cannot: {activate: Old Sage, ability: "-X", x: 4}
      - {activate: Old Sage, ability: "-X", x: 2}
      - resolve: all
      - cannot: {activate: Old Sage}
      - expect: {alice: {hand: 2}, objects: [{card: Old Sage, counters: {loyalty: 1}}]}

  - name: whoever activates it is "you"
    cites: [602.2, 109.5]
    given: {alice: {battlefield: [Open Well]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {activate: Open Well, by: bob}
      - resolve: all
      - expect: {alice: {hand: 0}, bob: {hand: 1}}

  - name: a mode is chosen several times
    cites: [700.2d]
    given: {alice: {hand: [Full Menu]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cannot: {cast: Full Menu, modes: [1, 2]}
      - {cast: Full Menu, modes: [1, 1, 2]}
      - resolve: all
      - expect: {alice: {life: 24, hand: 1}}
