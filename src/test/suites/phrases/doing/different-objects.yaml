suite: Each object of a list is a different one
cards:
  - {name: Twin Altar, mana_cost: "{0}", type_line: Artifact, oracle_text: "Sacrifice a Swamp and a Forest: You gain 3 life."}
  - {name: Bog Grove, mana_cost: "{0}", type_line: Land — Swamp Forest, oracle_text: ""}
  - {name: Greedy Idol, mana_cost: "{0}", type_line: Artifact, oracle_text: "Sacrifice this artifact and two artifacts: You gain 3 life."}
  - {name: Cave In, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Target player sacrifices an artifact and a creature of their choice."}
  - {name: Double Offering, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You may exile an artifact you control and a creature you control. If you do, you gain 3 life."}
  - {name: Costly Insight, mana_cost: "{0}", type_line: Sorcery, oracle_text: "As an additional cost to cast this spell, discard a land card and another card.\nYou gain 3 life."}
  - {name: Plain Relic, mana_cost: "{0}", type_line: Artifact, oracle_text: ""}
  - {name: Twin Honors, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Choose an artifact you control and a creature you control. Put a +1/+1 counter on each of them."}
scenarios:
  - name: one land of both types does not pay for both
    cites: [118.3]
    given: {alice: {battlefield: [Twin Altar, Bog Grove, Island]}, bob: {battlefield: [Forest]}}
    steps:
      - cannot: {activate: Twin Altar}

  - name: the first part does not pay for a second that is missing
    cites: [118.3]
    given: {alice: {battlefield: [Twin Altar, 2 Swamp]}}
    steps:
      - cannot: {activate: Twin Altar}

  - name: what a later part needs is not offered for an earlier one
    cites: [118.3]
    given: {alice: {battlefield: [Twin Altar, Bog Grove, 2 Swamp]}}
    steps:
      - {activate: Twin Altar, answers: [{choose: Bog Grove, refused: true}, {choose: Swamp}]}
      - resolve: all
      - expect: {alice: {life: 23, graveyard: [Bog Grove, Swamp]}}

  - name: the source is not one of the others
    cites: [118.3]
    given: {alice: {battlefield: [Greedy Idol, Plain Relic]}}
    steps:
      - cannot: {activate: Greedy Idol}

  - name: the source and two others pay
    cites: [118.3]
    given: {alice: {battlefield: [Greedy Idol, 2 Plain Relic, Gray Ogre]}}
    steps:
      - activate: Greedy Idol
      - expect: {alice: {battlefield: [Gray Ogre]}}

  - name: a card is discarded for one part only
    cites: [118.3]
    given: {alice: {hand: [Costly Insight, Forest]}}
    steps:
      - cannot: {cast: Costly Insight}

  - name: an effect takes as many as it can
    cites: [609.3]
    answering: every
    given: {alice: {hand: [Cave In]}, bob: {battlefield: [Ornithopter, Plain Relic, Forest]}}
    steps:
      - {cast: Cave In, targets: [bob]}
      - resolve: all
      - expect: {bob: {battlefield: [Forest]}}

  - name: an effect takes the one that there is
    cites: [609.3]
    given: {alice: {hand: [Cave In]}, bob: {battlefield: [Gray Ogre, Forest]}}
    steps:
      - {cast: Cave In, targets: [bob]}
      - resolve: all
      - expect: {bob: {battlefield: [Forest]}}

  - name: an option that needs two is not open with one
    cites: [608.2d]
    given: {alice: {hand: [Double Offering], battlefield: [Ornithopter]}}
    steps:
      - cast: Double Offering
      - resolve: all
      - expect: {alice: {life: 20, battlefield: [Ornithopter]}}

  - name: one object may be chosen for two parts
    cites: [608.2d]
    given: {alice: {hand: [Twin Honors], battlefield: [Ornithopter, Gray Ogre]}}
    steps:
      - cast: Twin Honors
      - {resolve: all, answers: [{choose: Ornithopter}, {choose: Ornithopter}]}
      - expect: {objects: [{card: Ornithopter, pt: 1/3}, {card: Gray Ogre, pt: 2/2}]}
